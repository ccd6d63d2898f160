// One track of frames a control. A track holds only while the other controls stand where they stood.

/**
 * @import { Frame } from "./live.js"
 * @typedef {{json?: string, fixed: Frame, moving: Record<string, any[]>}} Track
 * @typedef {{along: number, tracks: Record<string, Track>}} Grid one control's track for every
 *   position of the others, which the static site makes ahead
 */

export class Frames {
  /** @type {Track[]} */
  #tracks = [];
  /** @type {number[]} */
  #basis = [];

  /** @type {Grid | undefined} */
  #grid;

  /** @param {string[]} tracks @param {number[]} basis where the controls stood for these tracks @param {Grid} [grid] */
  receive(tracks, basis, grid) {
    this.#grid = grid;
    this.#basis = basis;
    this.#tracks = tracks.map((json, n) =>
      this.#tracks[n]?.json === json ? this.#tracks[n] : { json, ...JSON.parse(json) },
    );
  }

  /** @param {number[]} indices @returns {Frame | null} null until Python sends that frame */
  at(indices) {
    const moved = [...indices.keys()].filter((n) => indices[n] !== this.#basis[n]);
    const control = moved.length > 1 ? (this.#grid?.along ?? 0) : (moved[0] ?? 0);
    const track = moved.length > 1 ? this.#gridTrack(indices) : this.#tracks[control];
    if (!track) return null;
    const { fixed, moving } = track;
    const frame = { ...fixed };
    for (const key in moving) frame[key] = moving[key][indices[control]];
    return frame;
  }

  /** @param {number[]} indices */
  #gridTrack(indices) {
    return this.#grid?.tracks[indices.filter((_, n) => n !== this.#grid?.along).join()];
  }
}
