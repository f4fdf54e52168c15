import CSDL

/// An SDL window and the renderer that draws into it and into textures.
final class Device {
    let window: OpaquePointer
    let renderer: OpaquePointer
    /// SDL's name for its back end, such as "opengl".
    let name: String
    /// OpenGL's name for what does the drawing.
    private(set) var hardware: String
    let maximumTextureSide: Int
    private var waitForGPU: (@convention(c) () -> Void)?

    var isSoftware: Bool { name == "software" }

    var windowSize: PixelSize {
        var (width, height): (Int32, Int32) = (1, 1)
        // With a texture as its target, SDL would answer with that texture's size.
        SDL_SetRenderTarget(renderer, nil)
        SDL_GetRendererOutputSize(renderer, &width, &height)
        return PixelSize(width: Int(max(1, width)), height: Int(max(1, height)))
    }

    init(title: String, size: PixelSize, isVisible: Bool) throws(RenderError) {
        let centered: Int32 = Int32(SDL_WINDOWPOS_CENTERED_MASK)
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
        (self.window, self.renderer) = (window, renderer)
        var info: SDL_RendererInfo = SDL_RendererInfo()
        SDL_GetRendererInfo(renderer, &info)
        name = String(cString: info.name)
        hardware = name
        maximumTextureSide = info.max_texture_width > 0 ? Int(info.max_texture_width) : Renderer.maximumSide
        if name.hasPrefix("opengl") { loadOpenGL() }
        // SDL may replace the window while it makes the renderer, which would flicker if it were showing.
        if isVisible { SDL_ShowWindow(window) }
    }

    deinit {
        SDL_DestroyRenderer(renderer)
        SDL_DestroyWindow(window)
    }

    /// Returns when everything submitted has been drawn.
    func finish() {
        SDL_RenderFlush(renderer)
        waitForGPU?()
    }

    /// The premultiplied pixels of a texture, or of the window.
    func read(_ target: Texture?, size: PixelSize) throws(RenderError) -> Bitmap {
        var pixels: [Bitmap.Pixel] = Array(repeating: .zero, count: size.area)
        var rect: SDL_Rect = SDL_Rect(x: 0, y: 0, w: Int32(size.width), h: Int32(size.height))
        SDL_SetRenderTarget(renderer, target?.handle)
        guard SDL_RenderReadPixels(renderer, &rect, Texture.format, &pixels, 4 * rect.w) == 0 else {
            throw .sdl("cannot read the picture")
        }
        return Bitmap(width: size.width, height: size.height, pixels: pixels)
    }

    private func loadOpenGL() {
        typealias GetString = @convention(c) (UInt32) -> UnsafePointer<CChar>?
        let glRenderer: UInt32 = 0x1F01
        let getString: GetString? = unsafeBitCast(SDL_GL_GetProcAddress("glGetString"), to: GetString?.self)
        if let text: UnsafePointer<CChar> = getString?(glRenderer) { hardware = String(cString: text) }
        waitForGPU = unsafeBitCast(SDL_GL_GetProcAddress("glFinish"), to: (@convention(c) () -> Void)?.self)
    }
}
