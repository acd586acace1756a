"use client";

import type { ReactNode } from "react";
import { useUrlParams } from "@/components/shell/url-params";
import { Observers } from "./observers";
import { SourceDetail } from "./source-detail";
import { SourceList } from "./source-list";
import { WantedSources } from "./wanted-sources";

export function SourcesScreen(): ReactNode {
  const source = useUrlParams().get("source");
  if (source) return <SourceDetail id={source} />;
  return (
    <>
      <Observers />
      <WantedSources />
      <SourceList />
    </>
  );
}
