import Foundation
import WhirlRendering

extension Renderer {
    /// A renderer that needs no display.
    /// - Parameters:
    ///   - coreCount: How many cores may tessellate at once.
    ///   - usesShaders: With false, it draws as a device without shaders does.
    package convenience init(
        offscreen size: PixelSize, rasterizer: any TextRasterizer,
        coreCount: Int = ProcessInfo.processInfo.activeProcessorCount,
        usesShaders: Bool = true
    ) throws(RenderError) {
        try VideoDriver.startOffscreen()
        let device = try SDLDevice(
            title: "", size: PixelSize(width: 1, height: 1), isVisible: false, usesShaders: usesShaders)
        self.init(device: device, rasterizer: rasterizer, coreCount: coreCount)
        try resize(to: size)
    }
}
