/// What one `Shader.Argument` supplies. OpenGL gives no location to a uniform that the function does not use.
package struct MetalParameter: Hashable, Codable, Sendable {
    /// Metal passes all three kinds of array as a pointer and a count, so each is known here by what the function reads
    /// through the pointer. An array of another kind fits too: supply the bytes that Metal would hold.
    package enum ValueType: String, Codable, Sendable {
        /// A number is in the first components of a `vec4`. `.boundingRect` is a `float4`.
        case float, float2, float3, float4
        /// A `half4`: a premultiplied colour in a `vec4`.
        case color
        /// A `GL_R32F` texture with a texel for each number.
        case floatArray
        /// A `GL_RGBA32F` texture with a texel for each premultiplied colour.
        case colorArray
        /// A `GL_R32UI` texture with a texel for every four bytes, little-endian.
        case data
        /// A premultiplied texture whose first row is the top, with `GL_LINEAR` and `GL_CLAMP_TO_EDGE`.
        case image
    }

    /// An array's texels fill rows of this length, with `GL_NEAREST`. A texture of one row may be narrower.
    package static let arrayRowLength: Int = 1024

    /// The name in the Metal source.
    package var name: String
    package var type: ValueType
    /// The `vec4` that holds the value. Nil for an image. For an array, x is the count of numbers, colours or
    /// bytes that the function is told, and y is the count of texels. An empty array needs one texel of zeros.
    package var uniform: String?
    /// The sampler uniform of an array or an image.
    package var texture: String?

    package init(name: String, type: ValueType, uniform: String?, texture: String?) {
        self.name = name
        self.type = type
        self.uniform = uniform
        self.texture = texture
    }
}
