import Foundation
import WhirlGraphics

/// A family in the Fonts folder, with the adjustments that make it stand in for one of Apple's system designs.
struct BundledDesign {
    /// A function that is straight between its points, and level beyond them.
    struct Curve: ExpressibleByDictionaryLiteral {
        private let points: [(x: Double, y: Double)]

        init(dictionaryLiteral points: (Double, Double)...) {
            self.points = points.map { (x: $0.0, y: $0.1) }
        }

        subscript(x: Double) -> Double {
            guard let next: Int = points.firstIndex(where: { $0.x > x }) else { return points[points.count - 1].y }
            guard next > 0 else { return points[0].y }
            let from = points[next - 1]
            let to = points[next]
            return from.y + (to.y - from.y) * (x - from.x) / (to.x - from.x)
        }
    }

    let design: Typeface.Design
    /// The family's name, then a generic fallback.
    let cssFamilies: String
    /// The weights that the whole family has. Those with no file here are made from the nearest file.
    let publishedWeights: ClosedRange<Int>
    /// In order of weight.
    let files: [FontFile]
    /// Roughly how thick a stem is, in ems, by weight.
    let stems: Curve
    /// A factor for each font size, which makes the letters as tall as Apple's.
    var magnification: Curve = [0: 1]
    /// Thousandths of an em after each character, by font size, which make lines as long as those recorded on an
    /// iPhone.
    var tracking: Curve = [0: 0]
    /// More of the same for each weight above regular, since Apple's bold letters widen more.
    var trackingStep: Double = 0
    /// Ems of room around a percent sign, the one common glyph that is far wider in Apple's font.
    var percentPadding: Double = 0

    init(_ design: Typeface.Design, in folder: URL) {
        func file(_ name: String, _ weight: Int) -> FontFile {
            FontFile(path: folder.path + "/" + name, weight: weight, isItalic: name.contains("Italic"))
        }
        self.design = design
        switch design {
        case .standard:
            cssFamilies = "Inter, sans-serif"
            publishedWeights = 100...900
            stems = [100: 0.025, 900: 0.185]
            files = [
                file("Inter/Inter-Light.otf", 300), file("Inter/Inter-Regular.otf", 400),
                file("Inter/Inter-Italic.otf", 400), file("Inter/Inter-Medium.otf", 500),
                file("Inter/Inter-SemiBold.otf", 600), file("Inter/Inter-Bold.otf", 700),
                file("Inter/Inter-BoldItalic.otf", 700), file("Inter/Inter-Black.otf", 900),
            ]
            magnification = [17: 0.97, 20: 0.95]
            tracking = [6: 52, 10: 24, 13: 5, 15: -6, 17: -12, 20: -20, 28: -25, 34: -28, 80: -38]
            trackingStep = 7
            percentPadding = 0.16
        case .monospaced:
            cssFamilies = "'JetBrains Mono', monospace"
            publishedWeights = 100...800
            stems = [100: 0.05, 400: 0.09, 700: 0.125, 900: 0.15]
            files = [
                file("JetBrainsMono/JetBrainsMono-Regular.ttf", 400), file("JetBrainsMono/JetBrainsMono-Bold.ttf", 700),
            ]
        case .rounded:
            cssFamilies = "Quicksand, sans-serif"
            publishedWeights = 300...700
            stems = [100: 0.03, 400: 0.08, 700: 0.104, 900: 0.14]
            files = [file("Quicksand/Quicksand-Medium.ttf", 400), file("Quicksand/Quicksand-Bold.ttf", 700)]
            tracking = [6: 35, 12: -2, 17: -22, 20: -34, 34: -41]
            trackingStep = 4
        case .serif:
            cssFamilies = "Yrsa, serif"
            publishedWeights = 300...700
            stems = [100: 0.05, 400: 0.07, 700: 0.115, 900: 0.135]
            files = [
                file("Yrsa/Yrsa-Regular.ttf", 400), file("Yrsa/Yrsa-Italic.ttf", 400), file("Yrsa/Yrsa-Bold.ttf", 700),
            ]
            magnification = [0: 1.15]
        }
    }

    /// The nearest file, changed into the weight, slant and width that a typeface asks for.
    func font(for typeface: Typeface, load: (FontFile) -> LoadedFont?) -> ChosenFont? {
        let file: FontFile = files.nearest(toWeight: typeface.weight, isItalic: typeface.isItalic)
        var synthesis = FontFace.Synthesis()
        synthesis.emboldening = stems[Double(typeface.weight)] - stems[Double(file.weight)]
        synthesis.slant = typeface.isItalic && !file.isItalic ? 0.2 : 0
        synthesis.stretch = typeface.stretch
        let isPublished: Bool = publishedWeights.contains(typeface.weight) && typeface.stretch == 1
        guard let font: LoadedFont = load(file) else { return nil }
        var traits: FontFace.Traits = font.traits(with: synthesis)
        traits.weight = typeface.weight
        traits.isItalic = typeface.isItalic
        let face = FontFace(file: file, cssFamilies: isPublished ? cssFamilies : nil, traits: traits)
        var chosen = ChosenFont(font: font, face: face, size: typeface.size * magnification[typeface.size])
        let thousandths: Double = tracking[typeface.size] + trackingStep * Double(max(0, typeface.weight - 400)) / 100
        chosen.tracking =
            thousandths / 1000 * typeface.size + (design == .monospaced ? 0 : synthesis.emboldening * chosen.size)
        chosen.percentPadding = percentPadding * typeface.size
        chosen.isBundled = true
        return chosen
    }
}
