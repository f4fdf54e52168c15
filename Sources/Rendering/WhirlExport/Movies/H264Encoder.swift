import Foundation

/// ffmpeg's H.264 encoders that need no special hardware, the better first. Some distributions leave out libx264.
enum H264Encoder: String, CaseIterable {
    case libx264
    case libopenh264

    /// The best one that this build of ffmpeg has.
    init(of program: URL, destination: String) throws(ExportError) {
        let process = try FFmpegProcess(program, arguments: ["-encoders"], destination: destination)
        let words: [Substring] = try process.finish(by: .distantFuture)?.split(separator: " ") ?? []
        guard let best: H264Encoder = Self.allCases.first(where: { words.contains($0.rawValue[...]) }) else {
            throw ExportError(
                "MP4 needs an ffmpeg with the encoder libx264 or libopenh264, and \(program.path) has neither")
        }
        self = best
    }

    /// At a quality of 100, the loss cannot be seen.
    func arguments(quality: Int) -> [String] {
        let quantizer = "\(17 + (100 - quality) * 3 / 10)"
        return switch self {
        case .libx264: ["-c:v", rawValue, "-crf", quantizer]
        case .libopenh264: ["-c:v", rawValue, "-qmin", quantizer, "-qmax", quantizer]
        }
    }
}
