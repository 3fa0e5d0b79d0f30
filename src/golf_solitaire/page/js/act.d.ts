/** The callbacks that views and input are handed: one for each action, without the state. */
type Act = {
  [Name in keyof Actions]: Actions[Name] extends (state: never, ...given: infer Given) => unknown
    ? (...given: Given) => void
    : never;
};
type Actions = typeof import("./actions/actions.js").ACTIONS;
