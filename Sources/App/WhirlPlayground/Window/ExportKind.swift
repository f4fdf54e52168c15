/// What the window can export. The last digit of the raw value is the key that starts one of the first ten.
enum ExportKind: Int, CaseIterable {
    case png = 1
    case svg
    case gif
    case mp4
    case frames
    case webp
    case apng
    case webm
    case mov
    case plot
    case animatedSVG
    case lottie
    case smallWebP
    case smallWebM

    static let withKeys: [ExportKind] = Array(allCases.prefix(10))

    var title: String {
        let titles: [ExportKind: String] = [
            .frames: "numbered PNGs", .plot: "a plot", .webp: "WebP", .webm: "WebM", .animatedSVG: "animated SVG",
            .lottie: "Lottie", .smallWebP: "WebP", .smallWebM: "WebM",
        ]
        return titles[self] ?? fileExtension.uppercased()
    }

    var fileExtension: String {
        [.frames: "png", .plot: "svg", .animatedSVG: "svg", .lottie: "json", .smallWebP: "webp", .smallWebM: "webm"][
            self]
            ?? String(describing: self)
    }

    var isMovie: Bool { ![.png, .svg, .plot].contains(self) }

    /// As for `--quality`.
    var quality: Int? { self == .smallWebP || self == .smallWebM ? 75 : nil }
}
