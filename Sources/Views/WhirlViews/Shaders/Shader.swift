@_spi(Engine) import WhirlEngine

/// A Metal function with its arguments, to be used as an effect or as a shape style.
///
/// As a style, the function is `half4 name(float2 position, ...)`, and returns a premultiplied colour.
public struct Shader: Equatable, Sendable {
    public var function: ShaderFunction
    public var arguments: [Argument]
    /// Whether to add up to half a level of noise to the result, which hides the steps of a smooth gradient.
    public var dithersColor: Bool = false

    public init(function: ShaderFunction, arguments: [Argument]) {
        self.function = function
        self.arguments = arguments
    }

    /// One of the four ways to use a shader.
    public struct UsageType: Hashable, Sendable {
        private let kind: MetalFunction.Kind

        public static let shapeStyle: UsageType = UsageType(kind: .fill)
        public static let colorEffect: UsageType = UsageType(kind: .colorEffect)
        public static let distortionEffect: UsageType = UsageType(kind: .distortion)
        public static let layerEffect: UsageType = UsageType(kind: .layerEffect)
    }

    /// Returns at once. The scene's clock waits while a shader is compiled for its first frame.
    public func compile(as type: UsageType) async throws { ignored("Shader.compile", .harmless) }
}

extension Shader: PrimitiveStyle {
    func resolved(in environment: EnvironmentValues) -> ResolvedStyle { .shader(ResolvedShader(self, in: environment)) }
}

extension Shader {
    /// A value for one of a function's parameters. Numbers and colours animate.
    public struct Argument: Equatable, Sendable {
        enum Value: Equatable {
            case plain(ShaderArgument)
            case color(Color)
            case colors([Color])
            case image(Image)
            case boundingRect
        }

        var value: Value

        private static func numbers(_ numbers: SIMD4<Double>, count: Int) -> Argument {
            Argument(value: .plain(.numbers(numbers, count: count)))
        }

        public static func float<T: BinaryFloatingPoint>(_ x: T) -> Argument {
            numbers(SIMD4(Double(x), 0, 0, 0), count: 1)
        }

        public static func float2<T: BinaryFloatingPoint>(_ x: T, _ y: T) -> Argument {
            numbers(SIMD4(Double(x), Double(y), 0, 0), count: 2)
        }

        public static func float3<T: BinaryFloatingPoint>(_ x: T, _ y: T, _ z: T) -> Argument {
            numbers(SIMD4(Double(x), Double(y), Double(z), 0), count: 3)
        }

        public static func float4<T: BinaryFloatingPoint>(_ x: T, _ y: T, _ z: T, _ w: T) -> Argument {
            numbers(SIMD4(Double(x), Double(y), Double(z), Double(w)), count: 4)
        }

        public static func float2(_ point: CGPoint) -> Argument { float2(point.x, point.y) }

        public static func float2(_ size: CGSize) -> Argument { float2(size.width, size.height) }

        public static func float2(_ vector: CGVector) -> Argument { float2(vector.dx, vector.dy) }

        /// For two parameters, `device const float *` and `int`.
        public static func floatArray(_ array: [Float]) -> Argument { Argument(value: .plain(.floats(array))) }

        /// The x, y, width and height of the shape or the view, as a `float4`.
        public static var boundingRect: Argument { Argument(value: .boundingRect) }

        /// A premultiplied `half4`.
        public static func color(_ color: Color) -> Argument { Argument(value: .color(color)) }

        /// For two parameters, `device const half4 *` and `int`.
        public static func colorArray(_ array: [Color]) -> Argument { Argument(value: .colors(array)) }

        /// A `texture2d<half>`. A shader can take only one.
        public static func image(_ image: Image) -> Argument { Argument(value: .image(image)) }

        /// For two parameters, `device const void *` and the `int` count of bytes.
        public static func data(_ data: Data) -> Argument { Argument(value: .plain(.data(data))) }
    }

    /// The components of the arguments that are numbers, by which two visual effects are mixed.
    var numbers: [Double] {
        get {
            arguments.flatMap { argument -> [Double] in
                guard case .plain(.numbers(let numbers, let count)) = argument.value else { return [] }
                return (0..<count).map { numbers[$0] }
            }
        }
        set {
            var rest: ArraySlice<Double> = newValue[...]
            for index in arguments.indices {
                guard case .plain(.numbers(var numbers, let count)) = arguments[index].value else { continue }
                for lane in 0..<count { numbers[lane] = rest.popFirst() ?? numbers[lane] }
                arguments[index].value = .plain(.numbers(numbers, count: count))
            }
        }
    }
}
