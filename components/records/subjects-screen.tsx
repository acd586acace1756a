"use client";

import type { ReactNode } from "react";
import { useUrlParams } from "@/components/shell/url-params";
import { RecordsFrame } from "./records-frame";
import { SubjectList } from "./subject-list";
import { SubjectPage } from "./subject/subject-page";

export function SubjectsScreen(): ReactNode {
  const subject = useUrlParams().get("subject");
  return (
    <RecordsFrame>
      <div className="flex w-full max-w-6xl flex-1 flex-col gap-4">
        {subject ? <SubjectPage key={subject} id={subject} /> : <SubjectList />}
      </div>
    </RecordsFrame>
  );
}
