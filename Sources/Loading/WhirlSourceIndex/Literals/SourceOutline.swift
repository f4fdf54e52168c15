/// What the code panel and the live build need of a file's syntax tree. Offsets and ranges count bytes of UTF-8.
package struct SourceOutline: Codable, Sendable {
    package enum Style: Int, Codable, Sendable {
        case plain, keyword, type, function, label, number, string, comment
    }

    package struct Highlight: Codable, Sendable {
        package let style: Style
        package let range: Range<Int>

        package init(style: Style, range: Range<Int>) {
            self.style = style
            self.range = range
        }
    }

    /// A call with numbers among its arguments, which may be a colour, a spring or a curve.
    package struct Call: Codable, Sendable {
        /// Without what comes before a dot: `spring` for `Animation.spring`.
        package let name: String
        package let offset: Int
        package var arguments: [Argument] = []

        package init(name: String, offset: Int) {
            self.name = name
            self.offset = offset
        }
    }

    package struct Argument: Codable, Sendable {
        package let label: String
        /// Positions among the file's literals: one for a number, two for a quotient such as `52 / 255`, or none.
        package let literals: [Int]

        package init(label: String, literals: [Int]) {
            self.label = label
            self.literals = literals
        }
    }

    /// An expression that the window's build marks, so that the running scene can say where something was written.
    package struct Site: Codable, Sendable {
        package enum Kind: Int, Codable, Sendable {
            case view
            /// An animation or a keyframe.
            case timing
            /// The place of the argument that a `withAnimation` leaves out.
            case defaultTiming
            /// A call that may draw in a `Canvas`.
            case drawing
        }

        /// One of the numbers of an animation.
        package enum Term: Equatable, Codable, Sendable {
            /// By its position among the file's literals.
            case literal(Int)
            /// Where its expression starts.
            case computed(offset: Int)
        }

        package let kind: Kind
        package let range: Range<Int>
        /// An offset on the line that stands for the site.
        package let anchor: Int
        package var duration: Term?
        package var delay: Term?
        /// The literals of a `timingCurve`'s two control points, if all four are literals.
        package var controlPoints: [Int] = []

        package init(kind: Kind, range: Range<Int>, anchor: Int) {
            self.kind = kind
            self.range = range
            self.anchor = anchor
        }
    }

    /// A longer file is neither shown nor given look-ups.
    package static let byteLimit: Int = 512 << 10

    /// In the order written, as are the literals.
    package var highlights: [Highlight] = []
    package var literals: [Literal] = []
    package var calls: [Call] = []
    /// Each comes after those inside it.
    package var sites: [Site] = []
    /// Those of `Literal.colorNames` that the file gives to static properties of its own.
    package var declaredColorNames: Set<String> = []
    /// Where each type's name is declared, by a name such as `Art.Wave`. It comes with the highlights.
    package var typeOffsets: [String: Int] = [:]
    /// The statements and members that hold literals, each after those inside it.
    package var statements: [Range<Int>] = []

    package init() {}
}
