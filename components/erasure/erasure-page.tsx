"use client";

import type { ReactNode } from "react";
import { EraseSection } from "./erase-section";
import { HoldsSection } from "./holds-section";
import { PastErasures } from "./past-erasures";
import { RetentionSection } from "./retention-section";

export function ErasurePage(): ReactNode {
  return (
    <>
      <EraseSection />
      <RetentionSection />
      <HoldsSection />
      <PastErasures />
    </>
  );
}
