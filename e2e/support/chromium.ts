import type { LaunchOptions } from "@playwright/test";
import { findChromium } from "../../scripts/chromium.mjs";

/** The Chromium that is already on this machine, kept from calling home. */
export const LAUNCH_OPTIONS: LaunchOptions = {
  executablePath: await findChromium(),
  args: ["--disable-background-networking", "--disable-component-update", "--no-pings"],
};
