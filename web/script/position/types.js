// What the jobs of src/web/jobs/position.c give. Members that are markup were made and escaped by the engine.

/**
 * @import { EngineError } from "../engine.js"
 *
 * @typedef {[value: string, label: string]} Option
 * @typedef {object} Field
 * @property {string} name
 * @property {string} label
 * @property {string | null} about
 * @property {"choice" | "several" | "flag" | "number" | "text"} kind  The values of "several" are joined by "+".
 * @property {string | null} example
 * @property {string} value  "" if it is not set.
 * @property {boolean} isRequired
 * @property {boolean} isMinor
 * @property {Option[]} options
 *
 * @typedef {Record<string, string>} Values  By the names of fields.
 * @typedef {{verb: string, title: string, line?: number, fields: Field[]}} LineForm  Without a line it adds one.
 * @typedef {{text: string, unit?: string, hex?: string, usual?: string | null} & Partial<LineForm>} Question
 * @typedef {{text: string, isEvent: boolean, line: number} & Partial<LineForm>} Step
 * @typedef {{key: string, verdict: string, heading: string, message: string, grounds: string, paragraph: string}} Finding
 *
 * @typedef {{name: string, label: string, sample: string}} Arm
 * @typedef {{name: string, label: string, arms: Arm[]}} Side
 * @typedef {object} Brush
 * @property {"terrain" | "hexside" | "other"} group
 * @property {string} verb
 * @property {string} label
 * @property {"hexes" | "along" | "across"} paints  The last two are sides of hexes, as a stream or a road has them.
 * @property {string} sample
 * @property {Values} values
 * @property {Field[]} fields  That the user gives.
 * @typedef {{verb: string, label: string, target: "hex" | "path" | "enemy" | null, isMinor: boolean, isUsual: boolean,
 *   fields: Field[]}} Action
 * @typedef {{value: string, x: number, y: number, angle: number}} Facing
 *
 * @typedef {{id: string, side: number, x: number, y: number, markup: string}} Piece  The point is the middle of its hex.
 * @typedef {{line: number, finding: string | null, view: string, armies: string, pieces: Piece[], below: string,
 *   above: string}} Picture
 *
 * @typedef {object} Judged  The result of the job "position".
 * @property {EngineError[]} errors
 * @property {string} [text]  If that has changed.
 * @property {string | null} title
 * @property {string} game
 * @property {string} ruleset
 * @property {number | null} rulesetLine
 * @property {number | null} unfinishedLine
 * @property {number} setupLine
 * @property {number} groundKey
 * @property {string} answer
 * @property {string} state
 * @property {boolean} hangsOnEnd
 * @property {Finding[]} findings
 * @property {Question[]} questions
 * @property {Option[]} silentRules
 * @property {string} reservations
 * @property {{sides: Side[], brushes: Brush[], areas: string[]}} palette
 * @property {Facing[]} facings
 * @property {Option[]} units
 * @property {string | null} unit
 * @property {Field[]} unitFields
 * @property {Action[]} actions
 * @property {Picture} picture
 * @property {Step[]} steps
 * @property {LineForm[]} furtherLines
 * @property {LineForm[]} clock
 * @property {LineForm[]} circumstances
 *
 * @typedef {import("../../../data/report/script/places.js").PlaceOn<string>} Place
 * @typedef {{key: string, areas?: string, lines?: string, places?: Place[]}} Tile
 * @typedef {{whole: string, definitions: string, hasUncharted: boolean, tiles: Tile[]}} Ground
 * @typedef {{hex: string, verdict: string, text: string}} Prospect
 * @typedef {{name: string, label: string, rulesets: Option[]}} ShippedGame
 *
 * @typedef {object} Edit  As in src/position/edit.h.
 * @property {string} kind
 * @property {string} [verb]
 * @property {string} [unit]
 * @property {number} [line]
 * @property {string[]} [hexes]
 * @property {Values} [values]
 */

export {};
