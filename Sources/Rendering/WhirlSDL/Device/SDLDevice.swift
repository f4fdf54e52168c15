import CSDL
import WhirlCollections
import WhirlGeometry
import WhirlRendering

/// The `RenderDevice` that frames are submitted to: an SDL window, hidden if offscreen, and its `SDL_Renderer`.
final class SDLDevice: RenderDevice {
    let handle: SDLRendererHandle
    /// SDL's name for its back end, such as "opengl".
    let name: String
    /// OpenGL's renderer string, or `name` for any other back end.
    let hardware: String
    let maximumTextureSide: Int
    /// Nil where the back end is not OpenGL 3.0 or later.
    let shaders: ShaderRunner?
    /// Receives copies of a render target, for blend modes to read.
    var backdrop: SDLTexture?
    private var scratch: Buffer<Bitmap.Pixel> = Buffer()
    private let startGPU: (@convention(c) () -> Void)?
    private let waitForGPU: (@convention(c) () -> Void)?

    var window: OpaquePointer { handle.window }
    var renderer: OpaquePointer { handle.renderer }
    var isSoftware: Bool { name == "software" }
    var hasShaders: Bool { shaders != nil }

    var windowSize: PixelSize {
        var width: Int32 = 1
        var height: Int32 = 1
        // With a texture as its target, SDL would answer with that texture's size.
        SDL_SetRenderTarget(renderer, nil)
        SDL_GetRendererOutputSize(renderer, &width, &height)
        return PixelSize(width: Int(max(1, width)), height: Int(max(1, height)))
    }

    init(title: String, size: PixelSize, isVisible: Bool, usesShaders: Bool = true) throws(RenderError) {
        let centered = Int32(SDL_WINDOWPOS_CENTERED_MASK)
        let flags: UInt32 =
            SDL_WINDOW_HIDDEN.rawValue | SDL_WINDOW_RESIZABLE.rawValue | SDL_WINDOW_ALLOW_HIGHDPI.rawValue
        guard
            let window: OpaquePointer = SDL_CreateWindow(
                title, centered, centered, Int32(size.width), Int32(size.height), flags)
        else { throw .sdl("cannot open a window") }
        let vsync: UInt32 = isVisible ? SDL_RENDERER_PRESENTVSYNC.rawValue : 0
        guard let renderer: OpaquePointer = SDL_CreateRenderer(window, -1, SDL_RENDERER_TARGETTEXTURE.rawValue | vsync)
        else {
            defer { SDL_DestroyWindow(window) }
            throw .sdl("cannot start a renderer")
        }
        handle = SDLRendererHandle(window: window, renderer: renderer)
        var info = SDL_RendererInfo()
        SDL_GetRendererInfo(renderer, &info)
        name = String(cString: info.name)
        let isOpenGL: Bool = name.hasPrefix("opengl")
        hardware = (isOpenGL ? OpenGL.string(GL_RENDERER) : nil) ?? name
        maximumTextureSide = info.max_texture_width > 0 ? Int(info.max_texture_width) : Renderer.maximumSide
        (startGPU, waitForGPU) = isOpenGL ? (OpenGL.load("glFlush"), OpenGL.load("glFinish")) : (nil, nil)
        shaders = name == "opengl" && usesShaders ? ShaderRunner(window: window) : nil
        // SDL may replace the window while it makes the renderer, which would flicker if it were showing.
        if isVisible { SDL_ShowWindow(window) }
    }

    func makeTexture(premultiplied bitmap: Bitmap, isFiltered: Bool) throws(RenderError) -> any Texture {
        let size = PixelSize(width: bitmap.width, height: bitmap.height)
        let texture = try SDLTexture(size: size, access: SDL_TEXTUREACCESS_STATIC, isFiltered: isFiltered, device: self)
        SDL_UpdateTexture(texture.handle, nil, bitmap.pixels, Int32(4 * bitmap.width))
        return texture
    }

    func makeTargetTexture(size: PixelSize, isFiltered: Bool) throws(RenderError) -> any Texture {
        try SDLTexture(size: size, access: SDL_TEXTUREACCESS_TARGET, isFiltered: isFiltered, device: self)
    }

    func setVSync(_ isOn: Bool) {
        SDL_RenderSetVSync(renderer, isOn ? 1 : 0)
    }

    /// Flushes the queued commands to the GPU, which would otherwise not start until the end of the frame.
    func start() {
        SDL_RenderFlush(renderer)
        startGPU?()
    }

    /// Returns when everything submitted has been drawn.
    func finish() {
        SDL_RenderFlush(renderer)
        waitForGPU?()
    }

    /// The pixels are premultiplied.
    func read(_ region: TextureRegion) throws(RenderError) -> Bitmap {
        let size = PixelSize(region.box.size)
        var pixels = [Bitmap.Pixel](repeating: .zero, count: size.area)
        try read(region, into: &pixels)
        return Bitmap(width: size.width, height: size.height, pixels: pixels)
    }

    func rewrite(_ region: TextureRegion, _ change: (UnsafeMutableBufferPointer<Bitmap.Pixel>) -> Void)
        throws(RenderError)
    {
        scratch.resize(to: PixelSize(region.box.size).area)
        let pixels: UnsafeMutablePointer<Bitmap.Pixel> = scratch.address(of: 0)
        try read(region, into: pixels)
        change(UnsafeMutableBufferPointer(start: pixels, count: scratch.count))
        var rect = SDL_Rect(region.box)
        SDL_UpdateTexture(region.texture.sdl.handle, &rect, pixels, 4 * rect.w)
    }

    private func read(_ region: TextureRegion, into pixels: UnsafeMutableRawPointer) throws(RenderError) {
        var rect = SDL_Rect(region.box)
        SDL_SetRenderTarget(renderer, region.texture.sdl.handle)
        guard SDL_RenderReadPixels(renderer, &rect, SDLTexture.format, pixels, 4 * rect.w) == 0 else {
            throw .sdl("cannot read the picture")
        }
    }

}

extension SDL_Rect {
    init(size: PixelSize) {
        self.init(x: 0, y: 0, w: Int32(size.width), h: Int32(size.height))
    }

    /// - Parameter box: Must lie on whole pixels.
    init(_ box: Box) {
        self.init(x: Int32(box.lower.x), y: Int32(box.lower.y), w: Int32(box.size.x), h: Int32(box.size.y))
    }
}
