/**
 * For the type checker alone: the callbacks that the page's views and input are handed. There is
 * one for each action, without the state.
 */
type Act = {
  [Name in keyof Actions]: Actions[Name] extends (state: never, ...given: infer Given) => unknown
    ? (...given: Given) => void
    : never;
};
type Actions = typeof import("./src/golf_solitaire/page/js/actions/actions.js").ACTIONS &
  typeof import("./src/golf_solitaire/page/js/tour/tour.js").TOUR_ACTIONS;
