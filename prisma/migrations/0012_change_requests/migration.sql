-- AlterTable
ALTER TABLE "accounts" ADD COLUMN "second_admin" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "change_requests" (
    "id" TEXT NOT NULL,
    "account_id" TEXT NOT NULL,
    "change" TEXT NOT NULL,
    "digest" TEXT NOT NULL,
    "state" TEXT NOT NULL,
    "requested_by" JSONB NOT NULL,
    "approved_by" JSONB NOT NULL,
    "rejection" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "change_requests_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "change_requests_account_id_created_at_id_idx" ON "change_requests"("account_id", "created_at", "id");

ALTER TABLE "change_requests" ADD CONSTRAINT "change_requests_state" CHECK (CASE "state"
  WHEN 'approved' THEN jsonb_array_length("approved_by") = 2 AND "approved_by"->0->>'id' <> "approved_by"->1->>'id'
  WHEN 'rejected' THEN "rejection" IS NOT NULL
  ELSE "state" IN ('pending', 'outdated')
END);

CREATE TRIGGER never_rewritten BEFORE UPDATE OF "change", "digest", "requested_by" ON "change_requests"
  FOR EACH STATEMENT EXECUTE FUNCTION refuse_change('what an admin saw is what is made');
