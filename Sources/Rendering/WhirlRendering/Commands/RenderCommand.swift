import WhirlGeometry
import WhirlGraphics

/// One step of submission. Compositing turns a frame into a list of commands, which are run on the device in order.
///
/// On a device without shaders, what fixed-function blending cannot do is done on the CPU, between a read-back and an
/// upload. Each such command stalls the GPU.
enum RenderCommand {
    case draw(RenderPass)
    /// Replaces each channel with the mean of all four, which resolves a ribbon's four samples a pixel.
    case averageChannels(TextureRegion)
    /// Recolours a layer on the CPU, so that drawing it over the backdrop normally gives the blend mode.
    case mix(layer: TextureRegion, backdrop: TextureRegion, BlendMode)

    var batches: [RenderTarget.Batch] {
        if case .draw(let pass) = self { pass.batches } else { [] }
    }

    /// A rough cost in pixels.  Changing the render target counts as a few draw calls.
    var load: Double {
        batches.reduce(4 * RenderTarget.pixelsPerDrawCall) { $0 + $1.load + RenderTarget.pixelsPerDrawCall }
    }

    var slices: [RenderCommand] {
        if case .draw(let pass) = self { pass.slices.map(RenderCommand.draw) } else { [self] }
    }

    var readBackCount: Int {
        switch self {
        case .draw: 0
        case .averageChannels: 1
        case .mix: 2
        }
    }

    func run(on device: any RenderDevice) throws(RenderError) {
        switch self {
        case .draw(let pass):
            try device.submit(pass)
        case .averageChannels(let region):
            try device.rewrite(region) { pixels in
                for index in pixels.indices { pixels[index] = pixels[index].meanOfChannels }
            }
        case .mix(let layer, let backdrop, let mode):
            let behind: [Bitmap.Pixel] = try device.read(backdrop).pixels
            try device.rewrite(layer) { pixels in
                for index in pixels.indices {
                    pixels[index] = SoftwareBlend.mix(pixels[index], over: behind[index], by: mode)
                }
            }
        }
    }

}
