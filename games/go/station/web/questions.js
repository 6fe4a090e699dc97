// What the station tells and asks the operator, and the moves that can be brought back.
import { make, sentence } from "./dom.js";
import { COLOUR_NAMES, counted, label, moveList, opponent } from "./game.js";
import { lastingDifferences } from "./notices.js";
import { order } from "./orders.js";

/** @typedef {import("./types.js").Game} Game */
/** @typedef {import("./types.js").Line} Line */
/** @typedef {import("./types.js").Question} Question */
/** @typedef {[string, Record<string, unknown>]} Choice a button's name and its command */

const MOST_NAMED = 8;

/** @param {string} text @param {Choice[]} choices */
export function prompt(text, choices = [], urgent = false) {
  const buttons = choices.map(([name, command]) => Object.assign(make("button", "", name), { onclick: () => order(command) }));
  const item = make("li", urgent ? "urgent" : "", text, ...(buttons.length ? [make("div", "row", ...buttons)] : []));
  item.dataset.key = JSON.stringify(choices);
  return item;
}

/** @param {Line} line @param {Game} game */
function lineText({ first, moves }, game) {
  const rest = moves.length - MOST_NAMED;
  return `from move ${first}: ${moveList(moves.slice(0, MOST_NAMED), game)}${rest > 0 ? ` and ${rest} more` : ""}`;
}

/** @param {Line[]} lines @param {Game} game */
export function withdrawnItems(lines, game) {
  return lines
    .filter(({ moves }) => moves.length > 0)
    .map((line) =>
      prompt(sentence(lineText(line, game)), [
        ["Bring back", { do: "restore", line: line.id, keepLater: true }],
        ["Bring back, dropping later moves", { do: "restore", line: line.id }],
      ]),
    );
}

/** @param {Line[]} lines @param {Game} game */
function endingItem(lines, game) {
  const ending = `${counted(game.moves.length, "move")}, ending ${moveList(game.moves.slice(-2), game)}`;
  /** @type {Choice[]} */
  const others = lines
    .filter((line) => line.mayBeTheGame)
    .reverse()
    .map((line) => [
      `${counted(line.length, "move")}, ${line.moves.length ? lineText(line, game) : "before stones went missing"}`,
      { do: "restore", line: line.id },
    ]);
  const text = "Stones were lifted. Which line was the game? If it ended sooner, lower Moves to keep.";
  return prompt(text, [[`As shown: ${ending}`, { do: "answer", move: 0, yes: true }], ...others]);
}

/** The question, and the names of its yes and its no. @param {Game} game @param {Question} question */
function wording(game, { kind, move, first, last, points }) {
  const { colour = "B", point = null } = game.moves[move - 1] ?? {};
  const [mover, other] = [COLOUR_NAMES[colour], COLOUR_NAMES[opponent(colour)]];
  const where = `Move ${move}, ${mover} ${point ? label(point, game) : "pass"}`;
  const stones = points.map((stone) => label(stone, game)).join(", ");
  const span = first === last ? `Move ${first}` : `Moves ${first} to ${last}`;
  const besides = stones && ` Stones in doubt: ${stones}.`;
  switch (kind) {
    case "taken-back":
      return [`${where}: did ${mover} recapture, or did ${other} take back the capture?`, "Taken back", "Recaptured"];
    case "passed":
      return [`${where}, is out of turn. Did ${other} pass before it?`, `${other} passed`, "Let it stand"];
    case "moved":
      return [`${where}, was pushed there from ${stones}. Which is right?`, `It is ${label(point ?? "", game)}`, `It is ${stones}`];
    case "resumed":
      return [`${where}, follows two passes. Did play resume?`, "Play resumed", "They are counting"];
    case "stray":
      return [`Is ${stones} a move, or a prisoner or a dropped stone?`, "No move", first > last ? "" : "It is a move"];
    case "vanished":
      return [`${where}, is no longer on its point, and nothing captured it. Was it a move?`, "It was a move", "No move"];
    case "gap":
      return [
        `Nobody watched the board for a while after move ${first - 1}, and no time was charged. Is this all that was played meanwhile?${besides}`,
        first > last ? "Nothing was played" : "It is right",
      ];
    default:
      return [`${span} could not be seen one by one. Is this what was played?${besides}`, "It is right", "Leave it marked"];
  }
}

/** Any doubt can be answered with the moves as they were played. @param {Game} game @param {Question} question */
function questionItem(game, question) {
  const { kind, move, first, last } = question;
  const [text, yes, no] = wording(game, question);
  /** @type {Choice[]} */
  const choices = [[yes, { do: "answer", move, yes: true }]];
  if (no) choices.push([no, { do: "answer", move, yes: false }]);
  const item = prompt(text, choices);
  if (kind === "resumed" || kind === "moved") return item;

  const recorded = moveList(game.moves.slice(first - 1, last), game);
  const played = Object.assign(make("input", "played"), { value: recorded, placeholder: "Type the moves, or click them" });
  played.ariaLabel = `The moves played, from move ${first}`;
  const form = make("form", "row", played, make("button", "", "These were played"));
  form.onsubmit = (event) => {
    event.preventDefault();
    order({ do: "answer", move, moves: played.value });
  };
  item.append(form);
  item.dataset.key += recorded;
  return item;
}

/** @param {Required<import("./types.js").State>} state */
export function alertItems({ game, board, desk, lines }) {
  const items = [];
  if (desk.saveProblem) {
    items.push(prompt(`Not saved: ${desk.saveProblem}. Recording goes on. Free some space, or download the SGF.`, [], true));
  }
  for (const question of desk.questions.filter(({ last }) => last <= game.moves.length)) {
    items.push(question.kind === "ending" ? endingItem(lines, game) : questionItem(game, question));
  }
  if (desk.boardProblem && game.phase !== "finished") items.push(prompt(sentence(desk.boardProblem), [], !board.connected));
  if (game.phase === "setup") items.push(prompt("Place any handicap stones, then start play. After a handicap, White begins."));
  if (game.count) items.push(prompt("Click a group to mark it dead or alive, and an empty region to give it to nobody."));
  if (board.takenBack && game.phase !== "finished") {
    const text = `The file keeps the ${counted(board.takenBack, "lifted move")} until the next stone.`;
    items.push(prompt(text, [["Confirm the take-back", { do: "undo", move: game.moves.length + board.takenBack }]]));
  }
  if (lastingDifferences(board).length && !board.held) {
    const text = "Put the board right, correct the record, or write the marked points into it as they are.";
    items.push(prompt(text, [["Accept the board", { do: "accept-board" }]]));
  }
  return [...items, ...desk.remarks.map((remark) => prompt(remark))];
}
