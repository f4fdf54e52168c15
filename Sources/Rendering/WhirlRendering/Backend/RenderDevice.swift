/// What the renderer needs of a graphics API: textures, and a way to draw batches of triangles into them.
///
/// It is the last stop of a frame, submission. `WhirlSDL` has the only implementation.
package protocol RenderDevice: AnyObject {
    /// The back end, such as "opengl".
    var name: String { get }
    /// OpenGL's renderer string. "llvmpipe" is the CPU, not a GPU.
    var hardware: String { get }
    var maximumTextureSide: Int { get }
    var windowSize: PixelSize { get }

    /// - Parameter isFiltered: Whether sampling is bilinear. Otherwise it is nearest-neighbour, which is quicker.
    func makeTexture(size: PixelSize, isFiltered: Bool) throws(RenderError) -> any Texture
    /// Replaces a part of such a texture, whose pixels are undefined until they are written.
    func write(premultiplied bitmap: Bitmap, into texture: any Texture, at corner: SIMD2<Int>)
    /// A texture to draw into.
    func makeTargetTexture(size: PixelSize, isFiltered: Bool) throws(RenderError) -> any Texture

    /// It waits for a Metal function that has loops, and throws if they reach their limit.
    func submit(_ pass: RenderPass) throws(RenderError)
    /// Reads premultiplied pixels back. This waits for the GPU.
    func read(_ texture: any Texture) throws(RenderError) -> Bitmap

    /// Copies a texture to the window and shows it. `overlay` is blended on top.
    func present(_ picture: any Texture, overlay: (any Texture)?)
    /// Returns when everything submitted has been drawn.
    func finish()
}

extension RenderDevice {
    func makeTexture(premultiplied bitmap: Bitmap, isFiltered: Bool) throws(RenderError) -> any Texture {
        let size = PixelSize(width: bitmap.width, height: bitmap.height)
        let texture: any Texture = try makeTexture(size: size, isFiltered: isFiltered)
        write(premultiplied: bitmap, into: texture, at: .zero)
        return texture
    }
}

/// Premultiplied pixels on the GPU, for triangles to sample or to be drawn into.
package protocol Texture: AnyObject {
    var size: PixelSize { get }
}

extension Texture {
    var byteCount: Int { 4 * size.area }
}
