export const sync = {
  unreachable: "The server can’t be reached just now. Please try again in a little while.",
};
