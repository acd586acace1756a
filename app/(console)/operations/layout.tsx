export { OperationsFrame as default } from "@/components/desk/operations-frame";
