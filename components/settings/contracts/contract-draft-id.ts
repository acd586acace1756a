/** With no name, it is that of the contract that has yet to be saved. */
export const contractDraftId = (name = ""): string => `contracts/${name}`;
