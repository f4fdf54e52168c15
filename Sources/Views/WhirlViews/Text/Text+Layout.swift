extension Text {
    /// Laid-out text, as a `TextRenderer` sees it: a collection of lines, each a collection of runs of glyphs.
    public struct Layout: RandomAccessCollection, Equatable {
        /// The place of a character in the text, for comparing with others.
        public struct CharacterIndex: Comparable, Hashable, Strideable, Sendable {
            fileprivate let offset: Int

            public func advanced(by n: Int) -> CharacterIndex { CharacterIndex(offset: offset + n) }

            public func distance(to other: CharacterIndex) -> Int { other.offset - offset }
        }

        /// The room that a line, a run or some glyphs take.
        public struct TypographicBounds: Equatable, Sendable {
            /// The left end of the baseline, relative to the text's top left corner.
            public var origin: CGPoint = .zero
            public var width: CGFloat = 0
            public var ascent: CGFloat = 0
            public var descent: CGFloat = 0
            public var leading: CGFloat = 0

            public init() {}

            fileprivate init(origin: CGPoint, width: Double, metrics: LineMetrics) {
                self.origin = origin
                self.width = CGFloat(width)
                ascent = CGFloat(metrics.ascent)
                descent = CGFloat(metrics.descent)
                leading = CGFloat(metrics.leading)
            }

            /// From the ascent to the descent.
            public var rect: CGRect {
                CGRect(x: origin.x, y: origin.y - ascent, width: width, height: ascent + descent)
            }
        }

        /// Options for drawing part of a layout.
        public struct DrawingOptions: OptionSet, Sendable {
            public let rawValue: UInt32

            /// Draws glyphs between pixels, so that slow motion is smooth.
            public static var disablesSubpixelQuantization: DrawingOptions { DrawingOptions(rawValue: 1) }

            public init(rawValue: UInt32) {
                self.rawValue = rawValue
            }
        }

        /// One line's runs, from left to right.
        public struct Line: RandomAccessCollection, Equatable {
            /// The left end of the baseline. Changing it moves the runs.
            public var origin: CGPoint
            fileprivate let line: TextLayout.Line
            fileprivate let runs: [Run]

            public var startIndex: Int { 0 }
            public var endIndex: Int { runs.count }
            public var typographicBounds: TypographicBounds {
                TypographicBounds(origin: origin, width: line.width, metrics: line.metrics)
            }

            public subscript(index: Int) -> Run {
                var run: Run = runs[index]
                run.fragment.origin.x += origin.x - line.origin.x
                run.fragment.origin.y += origin.y - line.origin.y
                return run
            }
        }

        /// Glyphs with one font, style and direction, from left to right. Each element is a slice of one glyph.
        public struct Run: RandomAccessCollection, Equatable {
            fileprivate var fragment: TextFragment
            let paint: PlacedStyle
            fileprivate let attributes: [AnyHashable]

            public var startIndex: Int { 0 }
            public var endIndex: Int { fragment.glyphCount }
            public var typographicBounds: TypographicBounds { self[indices].typographicBounds }
            /// The character that each glyph shows.
            public var characterIndices: [CharacterIndex] { self[indices].characterIndices }

            public var layoutDirection: LayoutDirection {
                fragment.glyphRun?.attributes.isRightToLeft == true ? .rightToLeft : .leftToRight
            }

            public subscript(index: Int) -> RunSlice { RunSlice(run: self, indices: index..<index + 1) }

            public subscript(bounds: Range<Int>) -> RunSlice { RunSlice(run: self, indices: bounds) }

            /// The innermost custom attribute of a type, if the run has one.
            public subscript<T: TextAttribute>(key: T.Type) -> T? { attributes.lazy.compactMap { $0.base as? T }.first }
        }

        /// Some of a run's glyphs.
        public struct RunSlice: RandomAccessCollection, Equatable {
            public var run: Run
            public var indices: Range<Int>

            public init(run: Run, indices: Range<Int>) {
                self.run = run
                self.indices = indices
            }

            var fragment: TextFragment { run.fragment.slice(indices) }

            public var startIndex: Int { indices.lowerBound }
            public var endIndex: Int { indices.upperBound }

            public var typographicBounds: TypographicBounds {
                let fragment: TextFragment = fragment
                let origin = CGPoint(x: fragment.origin.x + fragment.start, y: fragment.origin.y)
                return TypographicBounds(origin: origin, width: fragment.width, metrics: fragment.metrics)
            }

            /// The character that each glyph shows.
            public var characterIndices: [CharacterIndex] {
                indices.map { index in
                    let before: Int? = run.fragment.glyphRun.map {
                        String(decoding: $0.string.utf8.prefix(Int($0.glyphs[index].cluster)), as: UTF8.self).count
                    }
                    return CharacterIndex(offset: run.fragment.firstCharacter + (before ?? 0))
                }
            }

            public subscript(index: Int) -> RunSlice { run[index] }

            public subscript(bounds: Range<Int>) -> RunSlice { run[bounds] }

            /// The innermost custom attribute of a type, if the run has one.
            public subscript<T: TextAttribute>(key: T.Type) -> T? { run[key] }
        }

        private let lines: [Line]
        /// Whether some of the text was left out for an ellipsis.
        public let isTruncated: Bool

        init(_ layout: TextLayout, of text: Text, styles: [ResolvedStyle]) {
            isTruncated = layout.isTruncated
            lines = layout.lines.map { line in
                let runs: [Run] = line.fragments.map {
                    Run(
                        fragment: $0, paint: $0.paint(styles[$0.source], inTextOf: layout.size),
                        attributes: text.runs[$0.source].attributes)
                }
                return Line(origin: line.origin, line: line, runs: runs)
            }
        }

        public var startIndex: Int { 0 }
        public var endIndex: Int { lines.count }

        public subscript(index: Int) -> Line { lines[index] }
    }
}
