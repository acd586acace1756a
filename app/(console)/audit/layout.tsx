export { AuditFrame as default } from "@/components/audit/audit-frame";
