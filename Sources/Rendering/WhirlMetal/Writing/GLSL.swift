import WhirlGraphics

/// A function as GLSL can say it: scalar variables and structured control flow.
enum GLSL {
    enum ScalarType: String {
        case bool, int, float
    }

    /// An operand that is safe to repeat, and needs no parentheses.
    enum Scalar: Hashable, CustomStringConvertible {
        case variable(String)
        case bool(Bool)
        case int(Int32)
        case float(Float)

        var description: String {
            switch self {
            case .variable(let name): name
            case .bool(let value): "\(value)"
            case .int(.min): "(-2147483647 - 1)"
            case .int(let value): value < 0 ? "(\(value))" : "\(value)"
            case .float(let value) where value.isNaN: "(0.0 / 0.0)"
            case .float(let value) where value.isInfinite: value < 0 ? "(-1.0 / 0.0)" : "(1.0 / 0.0)"
            case .float(let value): value.sign == .minus ? "(\(value))" : "\(value)"
            }
        }
    }

    enum Statement {
        case declare(type: String, name: String, value: String?)
        case assign(String, value: String)
        case branch(condition: String, then: [Statement], otherwise: [Statement])
        /// Repeats until a `break`, or until the loop limit.
        case loop([Statement], atLimit: [Statement])
        /// Counts `i` up from 0.
        case `repeat`([Statement], count: Int)
        case `break`
    }

    /// A constant array.
    struct Table {
        var name: String
        var type: ScalarType
        var elements: [Scalar]
    }

    struct Function {
        var kind: MetalFunction.Kind
        var parameters: [MetalParameter]
        var tables: [Table]
        var helpers: Set<GLSLHelper>
        var hasLoops: Bool
        var readsAnywhere: Bool
        /// It reads `position` and perhaps `color`, and sets `result`.
        var body: [Statement]
    }
}
