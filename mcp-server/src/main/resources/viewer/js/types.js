/** @file The parts of the tools' JSON that the page reads. docs/tools.md describes the whole. */

/**
 * @typedef {object} Place Lines of a file, or an interval of a video.
 * @property {string} root
 * @property {string} path
 * @property {string} [dependency] The package that it lies in, as name@version.
 * @property {string} [id]
 * @property {string} [symbol]
 * @property {string} [kind]
 * @property {string} [signature]
 * @property {string} [heading]
 * @property {number} [page]
 * @property {{first: number, last: number}} [rows] Of the sheet that `heading` names.
 * @property {{header: string, header_line: number, end_line: number}[]} [tables]
 * @property {string} [readable] What a reader sees of a page's snippet.
 * @property {number} [start_line]
 * @property {number} [end_line]
 * @property {number[]} [lines] The lines that match an exact search.
 * @property {{query: string, regex?: boolean, near?: number}} [literal] The page's own: how to find those lines again, or the one that is nearest to a line.
 * @property {string} [snippet]
 * @property {number} [snippet_line]
 * @property {number} [match_line]
 * @property {number} [start_s]
 * @property {number} [end_s]
 * @property {Evidence[]} [evidence]
 * @property {string} [commit] The hash, for a source that is a commit. Its `snippet` is the message.
 * @property {string} [date]
 * @property {string} [author]
 */

/** @typedef {{type: string, value: string, start_s: number, confidence?: number, provider: string, model: string, speaker?: string}} Evidence */
/** @typedef {Place & {start_s: number, end_s: number, score: number, summary: string, missing?: boolean, takes?: Take[]}} Moment */
/** @typedef {{root: string, path: string, start_s: number, end_s: number, missing: boolean}} Take */
/** @typedef {{line: number, text: string, header?: string, cells?: string}} Match */
/** @typedef {Place & {language?: string, snippet: string, also?: Partial<Place>[], matches?: Match[]}} Hit */
/** @typedef {Hit & {n: number}} Source */
/** @typedef {{type: string, resolution: string, line?: number, depth?: number, route?: string, from: Place, to: Place}} Edge */
/** @typedef {{name: string, description?: string, defined_in: Place[], relations: {from: string, type: string, to: string}[]}} Entity */
/** @typedef {{name: string, running: boolean, done: number, total: number, elapsed_ms: number}} Stage */
/** @typedef {{files: number, average_bytes: number}} Share */

/**
 * @typedef {object} Folder
 * @property {string} root
 * @property {string} state
 * @property {boolean} searchable
 * @property {string} mode
 * @property {{indexed: number, skipped: number, failed: number}} files
 * @property {number} chunks
 * @property {{path: string, reason: string}[]} problems
 * @property {Stage[]} stages
 * @property {Record<string, Share>} modes
 * @property {Record<string, Share>} languages
 * @property {Record<string, string>} models
 * @property {{started_at: string, elapsed_ms: number, scanned: number, changed: number, renamed: number, deleted: number}} [last_run]
 * @property {string[]} notes
 * @property {Media} [media]
 */

/** @typedef {{started: boolean, waiting: number, downloads: Record<string, number>, download?: {stage: string, done: number, total: number}}} Media */
/** @typedef {{root: string, commit: string, date: string, author: string, subject: string, message: string, moved?: boolean}} Commit */
/** @typedef {{method: string, pattern: string, handler: Place, path: string, line: number}} Route */
/** @typedef {{root: string, path: string, files: number, summary: string, symbols: Place[], depends_on: string[], requests?: string[], delivers_to?: string[], parts?: string[]}} Module */
/** @typedef {{root: string, path: string, files: number, lines: number, summary: string, languages: Record<string, number>, other_folders: Record<string, number>}} MappedFolder */

/** @typedef {{root: string, path: string, line: number, text: string}} Mention */

/**
 * @typedef {object} GraphReply
 * @property {Place[]} targets
 * @property {Edge[]} edges
 * @property {number} total
 * @property {boolean} truncated
 * @property {Record<string, number>} [counts]
 * @property {Edge[]} [other_edges]
 * @property {Mention[]} [mentions]
 * @property {number} [mentions_total]
 * @property {Place[]} [candidates]
 * @property {Place[]} [symbols]
 * @property {Entity[]} [entities]
 * @property {Commit[]} [commits]
 * @property {{root: string, path: string, count: number}[]} [changed_with]
 * @property {Route[]} [routes]
 * @property {MappedFolder[]} [folders]
 * @property {Module[]} [modules]
 * @property {string[][]} [cycles]
 * @property {(Place & {role: string, detail?: string})[]} [entry_points]
 * @property {Place[]} [models]
 * @property {Place[]} [tests]
 * @property {string[]} [notes]
 */

/**
 * @typedef {object} Replies By tool.
 * @property {{confidence: string, total?: number, results: Hit[], related: (Place & {via: string})[], notes?: string[]}} search_code_intent
 * @property {{confidence: string, results: Moment[], notes?: string[]}} find_video_moments
 * @property {GraphReply} expand_graph
 * @property {Place & {start_line: number, end_line: number, total_lines: number, language: string, text: string, extracted?: boolean}} read_chunk
 * @property {{answer: string, generated: boolean, declined: boolean, confidence: string, model?: string, reason?: string, sources: Source[], elapsed_ms: number, notes?: string[]}} ask
 * @property {{folders: Folder[]}} index_status
 * @property {{state: string}} index_folder
 */

/** @typedef {{root: string, files: number, lines: number, packages: Record<string, number>, most_used: {place: Place, references: number}[]}} Overview */
/** @typedef {{width?: number, missing: boolean, transcript?: {start_s: number, end_s: number, text: string, speaker?: string}[]}} Video */
/** @typedef {{open: (parameters: URLSearchParams, afresh: boolean) => void}} View With `afresh`, it asks again for what it shows already. */

export {};
