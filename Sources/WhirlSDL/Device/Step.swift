import WhirlGeometry
import WhirlGraphics

/// A finished frame is a list of these.
///
/// SDL has no shaders. What blending cannot do takes a round trip through memory, for which the GPU must wait.
enum Step {
    /// Whole pixels of a texture, or of the window.
    struct Region {
        var texture: Texture?
        var box: Box
    }

    case draw(Pass)
    /// Replaces each channel with the mean of all four.
    case averageChannels(Region)
    /// Recolours a layer so that drawing it over the backdrop gives a blend mode.
    case mix(layer: Region, backdrop: Region, BlendMode)

    var batches: [Sheet.Batch] {
        if case .draw(let pass) = self { pass.batches } else { [] }
    }

    func run(on device: Device) throws(RenderError) {
        switch self {
        case .draw(let pass):
            try pass.submit(to: device)
        case .averageChannels(let region):
            try device.rewrite(region) { pixel, _ in
                let word: UInt32 = unsafeBitCast(pixel, to: UInt32.self)
                let pairs: UInt32 = (word & 0x00FF_00FF) &+ (word >> 8 & 0x00FF_00FF)
                let mean: UInt32 = (pairs &+ pairs >> 16 &+ 2) >> 2 & 0xFF
                return unsafeBitCast(mean &* 0x0101_0101, to: Bitmap.Pixel.self)
            }
        case .mix(let layer, let backdrop, let mode):
            let behind: [Bitmap.Pixel] = try device.read(backdrop).pixels
            try device.rewrite(layer) { pixel, index in Mixing.mix(pixel, over: behind[index], by: mode) }
        }
    }
}
