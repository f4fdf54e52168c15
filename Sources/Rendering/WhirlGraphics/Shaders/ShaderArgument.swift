import Foundation

/// A `Shader.Argument` that no longer depends on the environment or on a view's size.
package enum ShaderArgument: Equatable, Sendable {
    /// A `float` or a vector of them, in the first `count` components.
    case numbers(SIMD4<Double>, count: Int)
    case color(RGBA)
    case floats([Float])
    case colors([RGBA])
    case data(Data)
    case image(Artwork)

    package var type: MetalParameter.ValueType {
        switch self {
        case .numbers(_, let count): [.float, .float2, .float3, .float4][count - 1]
        case .color: .color
        case .floats: .floatArray
        case .colors: .colorArray
        case .data: .data
        case .image: .image
        }
    }

    /// Whether a parameter can take it. A colour and a `float4` are both four numbers, and any array is bytes.
    func fits(_ parameter: MetalParameter.ValueType) -> Bool {
        let families: [Set<MetalParameter.ValueType>] = [[.color, .float4], [.floatArray, .colorArray, .data]]
        return type == parameter || families.contains { $0.contains(type) && $0.contains(parameter) }
    }
}
