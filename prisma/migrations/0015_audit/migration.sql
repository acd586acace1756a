ALTER TABLE "keys" DROP CONSTRAINT "keys_kind";
ALTER TABLE "keys" ADD CONSTRAINT "keys_kind" CHECK ("kind" IN ('agent', 'observer', 'config', 'auditor'));
