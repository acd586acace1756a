import type { ReactNode } from "react";

/** Under each heading, what each name means. */
export type Topics = Record<string, Record<string, string>>;

export function FieldTopics({ topics }: { topics: Topics }): ReactNode {
  return Object.entries(topics).map(([topic, fields]) => (
    <div key={topic}>
      <h3 className="mb-1.5 font-semibold">{topic}</h3>
      <dl className="grid grid-cols-[7rem_1fr] gap-x-2 gap-y-1.5 text-sm text-soft">
        {Object.entries(fields).map(([field, meaning]) => (
          <div key={field} className="contents">
            <dt className="font-mono text-ink">{field}</dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </div>
  ));
}
