export { useButton, type ButtonPhase } from "./use-button";
export { useGame, type GameOptions } from "./use-game";
