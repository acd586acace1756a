import { expect, it, onTestFinished } from "vitest";
import { useApi } from "@/test/api";
import { OWNER } from "@/test/sign-in";
import { freePort } from "../runtime/free-port";
import { closeDatabase, openDatabase } from "../store/database";
import { exposeSignIn } from "./expose-sign-in";

const api = useApi();

it("says that the database is away, not that the password is wrong or the sign-in over", async () => {
  const away = openDatabase(`postgres://obligo@127.0.0.1:${await freePort()}/obligo`, api.runtime.log);
  onTestFinished(() => closeDatabase(away));
  exposeSignIn({ ...api.runtime, ...away });

  const unavailable = { refusal: { code: "unavailable" } };
  expect(await globalThis.obligoSignIn?.signIn({ ...OWNER, address: null })).toMatchObject(unavailable);
  expect(await globalThis.obligoSignIn?.signOut("any")).toMatchObject(unavailable);
});
