import CSDL
import WhirlRendering

/// A `Texture` that owns an `SDL_Texture`.
final class SDLTexture: Texture {
    /// The layout of `Bitmap.Pixel`.
    static let format: UInt32 = SDL_PIXELFORMAT_RGBA32.rawValue

    let handle: OpaquePointer
    let size: PixelSize
    /// OpenGL's name for the texture.
    let glName: Int32
    /// SDL frees a renderer's textures with the renderer, which must therefore live longer.
    private let owner: SDLRendererHandle

    init(size: PixelSize, access: SDL_TextureAccess, isFiltered: Bool, device: SDLDevice) throws(RenderError) {
        guard
            let handle: OpaquePointer = SDL_CreateTexture(
                device.renderer, Self.format, Int32(access.rawValue), Int32(size.width), Int32(size.height))
        else { throw .sdl("cannot make a \(size.width)x\(size.height) texture") }
        SDL_SetTextureScaleMode(handle, isFiltered ? SDL_ScaleModeLinear : SDL_ScaleModeNearest)
        self.handle = handle
        self.size = size
        owner = device.handle
        glName = device.shaders.adopt(handle, size: size, isFiltered: isFiltered)
    }

    deinit { SDL_DestroyTexture(handle) }

    /// The size of the viewport for drawing into the texture: the next powers of two. Vertices are divided by it and
    /// multiplied again, which any other size would round. A layer's pixels would then depend on the size of its page.
    var viewport: PixelSize {
        func powerOfTwo(holding side: Int) -> Int { 1 << (Int.bitWidth - (side - 1).leadingZeroBitCount) }
        return PixelSize(width: powerOfTwo(holding: size.width), height: powerOfTwo(holding: size.height))
    }
}

/// Destroys a renderer and its window once the device and all its textures have gone.
final class SDLRendererHandle {
    let window: OpaquePointer
    let renderer: OpaquePointer

    init(window: OpaquePointer, renderer: OpaquePointer) {
        self.window = window
        self.renderer = renderer
    }

    deinit {
        SDL_DestroyRenderer(renderer)
        SDL_DestroyWindow(window)
    }
}

extension Texture {
    /// The cast is safe because a device is given only the textures that it made.
    var sdl: SDLTexture { unsafeDowncast(self, to: SDLTexture.self) }
}
