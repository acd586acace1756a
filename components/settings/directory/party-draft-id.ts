/** With no id, it is that of the party that has yet to be saved. */
export const partyDraftId = (id = ""): string => `directory/${id}`;
