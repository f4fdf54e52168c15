import Foundation
import WhirlRendering

extension Renderer {
    /// A renderer that needs no display.
    /// - Parameter coreCount: How many cores may tessellate at once.
    package convenience init(
        offscreen size: PixelSize, rasterizer: any TextRasterizer,
        coreCount: Int = ProcessInfo.processInfo.activeProcessorCount
    ) throws(RenderError) {
        try VideoDriver.startOffscreen()
        let device = try SDLDevice(title: "", size: PixelSize(width: 1, height: 1), isVisible: false)
        self.init(device: device, rasterizer: rasterizer, coreCount: coreCount)
        try resize(to: size)
    }
}
