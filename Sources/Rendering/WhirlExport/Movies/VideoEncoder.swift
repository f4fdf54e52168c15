import Foundation
import WhirlRendering

/// Encodes a movie, in one or more passes of ffmpeg.
///
/// A GIF needs its palette before its first frame. ffmpeg would hold every frame in memory to find it, so the frames
/// are first saved losslessly to disk, and then read twice: for the palette, and to be mapped to it.
final class VideoEncoder: MovieEncoder {
    private typealias Pass = (arguments: [String], output: ScratchFile)

    /// A GIF's pixel is clear if its alpha is below this.
    private static let alphaThreshold: UInt8 = 128

    private let program: URL
    private let destination: ExportDestination
    private let rate: Double
    private let quality: Int?
    /// Whether a WebP is to store only what changes. libwebp_anim does so, but it keeps the file in memory, and with loss
    /// it draws a translucent pixel over itself until it is opaque.
    private let storesChanges: Bool
    private let result: ScratchFile
    /// Nil except for an MP4.
    private let h264: H264Encoder?
    private var size: PixelSize = PixelSize(width: 0, height: 0)
    private var hasClearPixels: Bool = false
    private var running: FFmpegProcess?
    /// Finished passes are kept, since later passes read their scratch files.
    private var passes: [Pass] = []
    private var startedPasses: Int = 0
    /// The input of the pass that adds the comment.
    private var metadata: ScratchFile?

    init(destination: ExportDestination, rate: Double, quality: Int?, isOpaque: Bool, searchPath: String)
        throws(ExportError)
    {
        program = try FFmpegProcess.locate(in: searchPath)
        result = try ScratchFile(beside: destination.path)
        self.destination = destination
        self.rate = rate
        self.quality = quality
        storesChanges = quality != nil && isOpaque
        h264 = destination.format != .mp4 ? nil : try H264Encoder(of: program, destination: destination.path)
    }

    func append(_ frame: Bitmap) throws(ExportError) {
        if passes.isEmpty {
            size = PixelSize(width: frame.width, height: frame.height)
            let input: [String] =
                ["-f", "rawvideo", "-pixel_format", "rgba", "-video_size", "\(size.width)x\(size.height)"]
                + ["-framerate", "\(rate)", "-i", "pipe:0"]
            if let h264 {
                passes = [mp4Pass(from: input, like: frame, encoder: h264)]
            } else if let arguments: [String] = transparentArguments {
                passes = [(input + arguments, result)]
            } else {
                passes = try gifPasses(from: input)
            }
            try startNextPass()
        }
        let isGIF: Bool = destination.format == .gif
        if isGIF, !hasClearPixels { hasClearPixels = frame.pixels.contains { $0.w < Self.alphaThreshold } }
        switch destination.format {
        case .mp4: try running?.send(frame.pixels.map(Self.onWhite))
        case .webm: try running?.send(Self.bleeding(frame).pixels)
        default: try running?.send(frame.pixels)
        }
    }

    func finish(by deadline: DispatchTime, comment: String?) throws(ExportError) -> [String]? {
        if let comment, metadata == nil, [.mp4, .webm, .mov].contains(destination.format) { try addPass(for: comment) }
        while try running?.finish(by: deadline) != nil {
            guard startedPasses < passes.count else {
                if hasClearPixels { try GIFDisposal.clearEveryFrame(of: result) }
                if destination.format == .webp, !storesChanges { try WebPBlending.turnOff(in: result) }
                if let comment, destination.format == .webp { try result.appendWebPComment(comment, size: size) }
                let file: Data = try passes[passes.count - 1].output.contents()
                return [
                    try destination.write(parts: destination.format == .gif ? file.withGIFComment(comment) : [file])
                ]
            }
            try startNextPass()
        }
        return nil
    }

    /// For the formats that keep every level of alpha. WebP repeats for ever.
    private var transparentArguments: [String]? {
        switch destination.format {
        case .webp:
            let loss: [String] = quality.map { ["-quality", "\($0)"] } ?? ["-lossless", "1", "-quality", "25"]
            return ["-c:v", storesChanges ? "libwebp_anim" : "libwebp", "-pix_fmt", "bgra"] + loss + [
                "-loop", "0", "-f", "webp",
            ]
        case .webm:
            let loss: [String] = quality.map { ["-b:v", "0", "-crf", "\(63 - $0 * 2 / 5)"] } ?? ["-lossless", "1"]
            // ffmpeg 4.4 loses the last frames of a movie with alpha if the encoder looks ahead.
            return ["-vf", Self.conversion(to: "yuva420p"), "-c:v", "libvpx-vp9"] + loss
                + ["-cpu-used", "4", "-lag-in-frames", "0", "-f", "webm"]
        case .mov:
            return ["-vf", Self.conversion(to: "yuva444p10le"), "-c:v", "prores_ks", "-profile:v", "4444", "-f", "mov"]
        default: return nil
        }
    }

    /// The comment is known only after the last frame, so the encoded video is copied into a container that has it.
    /// It goes through a file, since it may be too long for an argument.
    private func addPass(for comment: String) throws(ExportError) {
        let file = try ScratchFile(beside: destination.path)
        let escaped: String = comment.replacing(/[=;#\\\n]/.matchingSemantics(.unicodeScalar)) { "\\" + $0.0 }
        try file.append(Data(";FFMETADATA1\ncomment=\(escaped)\n".utf8))
        metadata = file
        let inputs: [String] = ["-i", result.path, "-f", "ffmetadata", "-i", file.path]
        let layout: [String] = destination.format == .mp4 ? ["-movflags", "+faststart"] : []
        let copying: [String] = ["-map_metadata", "1", "-c", "copy", "-f", destination.format.rawValue]
        passes.append((inputs + layout + copying, try ScratchFile(beside: destination.path)))
    }

    private func startNextPass() throws(ExportError) {
        let run: Pass = passes[startedPasses]
        // A frame that will be cleared away cannot be stored as its difference from the one before.
        let wholeFrames: [String] = hasClearPixels && startedPasses == passes.count - 1 ? ["-gifflags", "0"] : []
        running = try FFmpegProcess(
            program, arguments: run.arguments + wholeFrames + ["/dev/stdout"], destination: destination.path,
            output: run.output)
        startedPasses += 1
    }

    private func gifPasses(from input: [String]) throws(ExportError) -> [Pass] {
        let frames = try ScratchFile(beside: destination.path)
        let palette = try ScratchFile(beside: destination.path)
        // Dither would speckle flat colours, which are most of a drawing.
        let mapping = "paletteuse=dither=none:alpha_threshold=\(Self.alphaThreshold)"
        return [
            (input + ["-c:v", "qtrle", "-f", "mov"], frames),
            (["-i", frames.path, "-vf", "palettegen", "-c:v", "png", "-f", "image2pipe"], palette),
            (["-i", frames.path, "-i", palette.path, "-lavfi", mapping, "-r", "\(rate)", "-f", "gif"], result),
        ]
    }

    /// H.264 in 4:2:0, which every player takes. That needs even sides, so an odd last row or column is repeated.
    private func mp4Pass(from input: [String], like frame: Bitmap, encoder: H264Encoder) -> Pass {
        let right: Int = frame.width % 2
        let bottom: Int = frame.height % 2
        let filters: String =
            "format=gbrp,pad=iw+\(right):ih+\(bottom),"
            + "fillborders=right=\(right):bottom=\(bottom):mode=smear,"
            + Self.conversion(to: "yuv420p")
        return (
            input + ["-vf", filters] + encoder.arguments(quality: quality ?? 100) + [
                "-movflags", "+faststart", "-f", "mp4",
            ], result
        )
    }

    /// Filters from sRGB to a video's pixel format. As output options, ffmpeg 7 would drop the tags that they set.
    private static func conversion(to pixelFormat: String) -> String {
        "scale=out_color_matrix=bt709:flags=accurate_rnd+full_chroma_int+full_chroma_inp,format=\(pixelFormat),"
            + "setparams=color_primaries=bt709:color_trc=iec61966-2-1:colorspace=bt709"
    }

    /// Gives each clear pixel the colour of a neighbour that shows. Neighbours share their chroma in 4:2:0, so clear
    /// black would turn thin lines grey.
    private static func bleeding(_ frame: Bitmap) -> Bitmap {
        Bitmap(width: frame.width, height: frame.height) { x, y in
            var source: Bitmap.Pixel = frame[x, y]
            guard source.w == 0 else { return source }
            for row in max(y - 1, 0)...min(y + 1, frame.height - 1) {
                for column in max(x - 1, 0)...min(x + 1, frame.width - 1) where frame[column, row].w > source.w {
                    source = frame[column, row]
                }
            }
            return Bitmap.Pixel(source.x, source.y, source.z, 0)
        }
    }

    /// Composites a pixel over white, since MP4 has no transparency.
    private static func onWhite(_ pixel: Bitmap.Pixel) -> Bitmap.Pixel {
        guard pixel.w < 255 else { return pixel }
        let shade = SIMD4<UInt16>(truncatingIfNeeded: 255 &- pixel) &* UInt16(pixel.w)
        return 255 &- Bitmap.Pixel(truncatingIfNeeded: (shade &+ 127) / 255)
    }
}
