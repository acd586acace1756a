import { Hash, type LucideIcon, Mail, Webhook } from "lucide-react";
import type { ChannelKind } from "@/lib/contracts/notification-channel";
import type { DeliveryTopic } from "@/lib/contracts/notification-delivery";

export const KINDS: Record<ChannelKind, { word: string; icon: LucideIcon }> = {
  slack: { word: "Slack", icon: Hash },
  email: { word: "Email", icon: Mail },
  webhook: { word: "Webhook", icon: Webhook },
};

export const TOPICS: Record<DeliveryTopic, { one: string; many: string }> = {
  review: { one: "Pending review", many: "Pending reviews" },
  unresolved: { one: "Unresolved action", many: "Unresolved actions" },
  incident: { one: "Incident", many: "Incidents" },
  report: { one: "Released report", many: "Released reports" },
  checkpoint: { one: "Log checkpoint", many: "Log checkpoints" },
  test: { one: "Test message", many: "Test messages" },
};
