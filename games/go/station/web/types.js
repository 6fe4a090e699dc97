// The shapes that the station sends. Points are SGF names such as "pd", and times are seconds.

/** @typedef {"B" | "W"} Colour */
/** @typedef {Record<string, Colour | "E">} Placements */

/**
 * @typedef {object} Face One player's clock.
 * @property {number} left
 * @property {number} count periods or stones, in overtime
 * @property {boolean} overtime
 * @property {boolean} flag
 * @property {number} move
 * @property {number} total
 */

/**
 * @typedef {object} Move
 * @property {Colour} colour
 * @property {string | null} point null for a pass
 * @property {string[]} [removed]
 * @property {Placements} [then] set-up after the move
 * @property {number} [spent]
 * @property {Face} [clock] the mover's, afterwards
 * @property {string} [foul]
 * @property {boolean} [uncertain]
 * @property {string} [comment]
 */

/**
 * @typedef {object} Game
 * @property {"setup" | "playing" | "adjourned" | "finished" | "replay"} phase
 * @property {number} columns
 * @property {number} rows
 * @property {Record<"black" | "blackRank" | "white" | "whiteRank" | "event" | "round" | "place"
 *   | "date" | "rules" | "result", string> & {komi: number | null}} info
 * @property {string} time the time control, as typed after --time
 * @property {boolean} countsDown
 * @property {boolean} buttons
 * @property {Placements} setup
 * @property {string} comment
 * @property {Colour} first
 * @property {Move[]} moves
 * @property {Count | null} count once the operator has begun it
 */

/** @typedef {{territory: string[], prisoners: number, stones: number, compensation: number, total: number}} Score */
/** @typedef {{rules: "japanese" | "chinese", dead: string[], neutral: string[], B: Score, W: Score, result: string}} Count */

/**
 * @typedef {object} Difference Between the real board and the record.
 * @property {"missing" | "lifted" | "extra" | "uncaptured" | "wrong-colour" | "bumped"} kind
 * @property {string} point
 * @property {Colour} colour
 * @property {string} [from]
 */

/**
 * @typedef {object} Board
 * @property {boolean} connected
 * @property {Difference[]} differences
 * @property {string[]} blind
 * @property {string[]} strays stones that are no moves
 * @property {boolean} held both have passed
 * @property {number} takenBack moves, provisionally
 * @property {boolean} lost too different to record
 */

/** @typedef {{B: Face, W: Face, running: Colour | null}} Clocks */

/**
 * @typedef {object} Desk For the operator alone.
 * @property {string} boardProblem
 * @property {string} saveProblem
 * @property {string[]} remarks
 * @property {Question[]} questions
 * @property {Colour | "E"} turn
 */

/**
 * @typedef {object} Question
 * @property {"taken-back" | "passed" | "order" | "gap" | "moved" | "resumed" | "stray" | "vanished" | "ending"} kind
 * @property {number} move names it
 * @property {number} first of the moves in doubt
 * @property {number} last below `first` if moves may only be missing
 * @property {string[]} points stones that may be no moves, or where a moved one stood
 */

/**
 * @typedef {object} Line Where a withdrawn line differs from the record. For the operator alone.
 * @property {number} id
 * @property {number} first
 * @property {{colour: Colour, point: string | null}[]} moves
 * @property {number} length of the whole line
 * @property {boolean} mayBeTheGame
 */

/** @typedef {{game?: Game, board?: Board, clocks?: Clocks | null, desk?: Desk, lines?: Line[], offline: boolean}} State */

/**
 * A hall sends `tile1`, `tile2` and so on, `clocks` as a list by board, and to the operator a list
 * of `attention`. Each is null where there is nothing to tell.
 * @typedef {object} Tile
 * @property {Game["phase"]} phase
 * @property {number} columns
 * @property {number} rows
 * @property {Game["info"]} info
 * @property {boolean} countsDown
 * @property {string} stones B, W or E for each point, row by row
 * @property {number} moves
 * @property {string | null} last
 */

/** @typedef {{text: string, urgent: boolean}} Attention */

export {};
