import { rolesPermit, type Role } from "@/lib/contracts/access";
import type { News } from "@/lib/domain/notification/news";
import type { Member } from "../access/caller";
import { inView } from "../queue/queue-views";
import type { Transaction } from "../store/database";
import { maySeeStatement } from "../store/statement-conditions";

interface PersonRow {
  id: string;
  name: string;
  email: string;
  roles: Role[];
  groups: string[];
}

export interface Addressee extends PersonRow {
  couldAct: (news: News) => boolean;
  mayRead: (news: News) => boolean;
}

/** So that the inbox's own conditions decide. No sign-in has this id, so it could not be used to do anything. */
function asMember(account: string, { id, name, roles, groups }: PersonRow): Member {
  const caller = { kind: "person", signInId: "", account } as const;
  return {
    account,
    permission: "account.read",
    caller,
    party: { kind: "person", id, name },
    owner: false,
    roles,
    groups,
  };
}

const isStatement = (news: News): boolean => news.topic === "review" && news.line.kind === "statement";

async function readInbox(
  db: Transaction,
  member: Member,
  all: News[],
): Promise<{ id: string; ready: boolean }[]> {
  // Only a statement can wait on someone who is no reviewer.
  const theirs = rolesPermit(member.roles, "action.decide") ? all : all.filter(isStatement);
  const ids = theirs.flatMap((news) => (news.topic === "review" ? news.line.id : []));
  if (ids.length === 0) return [];
  return db.$queryRaw`
    SELECT c.id, ${inView("ready", member)} AS ready FROM cases c
    WHERE c.id = ANY (${ids}::text[]) AND (c.kind = 'action' OR ${maySeeStatement(member)})`;
}

function addressee(person: PersonRow, inbox: { id: string; ready: boolean }[]): Addressee {
  const ready = new Map(inbox.map((line) => [line.id, line.ready]));
  function couldAct(news: News): boolean {
    switch (news.topic) {
      case "review":
        return ready.get(news.line.id) === true;
      case "unresolved":
      case "incident":
        return rolesPermit(person.roles, "outcome.resolve");
      case "report": {
        const { people = [], groups = [] } = news.report.released?.audience ?? {};
        return (
          people.some(({ id }) => id === person.id) || groups.some((group) => person.groups.includes(group))
        );
      }
      case "checkpoint":
      case "test":
        return true;
    }
  }
  function mayRead(news: News): boolean {
    if (news.topic === "report") return couldAct(news);
    return news.topic === "review" && isStatement(news) ? ready.has(news.line.id) : true;
  }
  return { ...person, couldAct, mayRead };
}

/** The account's people, or the one who is named, and where each stands now towards some news. */
export async function readPeople(
  db: Transaction,
  account: string,
  news: News[],
  only?: string,
): Promise<Addressee[]> {
  const rows = await db.$queryRaw<PersonRow[]>`
    SELECT p.id, p.name, p.email, m.roles, m.groups FROM memberships m JOIN people p ON p.id = m.person_id
    WHERE m.account_id = ${account} AND cardinality(m.roles) > 0 AND p.id = coalesce(${only ?? null}::text, p.id)`;
  const people: Addressee[] = [];
  for (const row of rows) people.push(addressee(row, await readInbox(db, asMember(account, row), news)));
  return people;
}
