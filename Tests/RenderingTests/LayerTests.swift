import Foundation
import Testing
import WhirlGeometry
import WhirlGraphics

@MainActor
struct LayerTests {
    let left = fill(rect(10, 10, 50, 50), .pureRed)
    let right = fill(rect(40, 40, 50, 50), .pureBlue)

    @Test func aGroupFadesAsOnePicture() throws {
        let picture = try Picture([group(.opacity(0.5), left, right)])
        #expect(distance(picture[50, 50], RGBA.pureBlue.faded(by: 0.5).levels) <= 1)
        #expect(distance(picture[20, 20], RGBA.pureRed.faded(by: 0.5).levels) <= 1)
        #expect(picture.statistics.layers == 1)
    }

    @Test func whatNeedsNoLayerGetsNone() throws {
        let canvas = group(.clip(rect(0, 0, 70, 70), FillStyle()), group(.isolate, left, right))
        let apart = group(.opacity(0.5), fill(rect(0, 80, 10, 10)), group(.opacity(0.5), fill(rect(20, 80, 10, 10))))
        let picture = try Picture([canvas, apart])
        #expect(picture.statistics.layers == 0)
        #expect([picture[69, 69].w, picture[70, 69].w, picture[5, 85].w, picture[25, 85].w] == [255, 0, 128, 64])
    }

    @Test func aClipIsAntialiased() throws {
        let round = circle(50, 50, radius: 30)
        let clipped = try Picture([group(.clip(round, FillStyle()), fill(rect(0, 0, 100, 100)))])
        #expect(clipped.worstDifference(from: try Picture([fill(round)])) <= 1)
        let offGrid = try Picture([group(.clip(rect(10.5, 0, 50, 100), FillStyle()), fill(rect(0, 0, 100, 100)))])
        #expect(abs(offGrid[10, 50].w - 128) <= 2)
    }

    @Test func aMaskMultipliesByAlphaAlone() throws {
        let picture = try Picture([group(.mask([fill(rect(0, 0, 30, 100), .pureGreen.faded(by: 0.4))]), left)])
        let shown = CGRect(x: 10, y: 10, width: 20, height: 50)
        #expect(picture.worstError { shown.contains(CGPoint(x: $0, y: $1)) ? .pureRed.faded(by: 0.4) : .clear } <= 1)
    }

    @Test(arguments: [
        BlendMode.normal, .multiply, .screen, .exclusion, .plusLighter, .sourceAtop, .destinationOver, .destinationOut,
    ])
    func blendModesFollowTheirFormulas(mode: BlendMode) throws {
        let source = RGBA(hex: 0xE08030, alpha: 0.7)
        let backdrop = RGBA(hex: 0x3060C0, alpha: 0.6)
        let s = source.levels / 255
        let b = backdrop.levels / 255
        var expected =
            switch mode {
            case .normal: s + b * (1 - s.w)
            case .multiply: s * b + s * (1 - b.w) + b * (1 - s.w)
            case .screen: s + b - s * b
            case .exclusion: s + b - 2 * s * b
            case .plusLighter: (s + b).clamped(lowerBound: .zero, upperBound: .one)
            case .sourceAtop: s * b.w + b * (1 - s.w)
            case .destinationOver: b + s * (1 - b.w)
            default: b * (1 - s.w)
            }
        if mode == .exclusion { expected.w = s.w + b.w - s.w * b.w }
        let under = fill(rect(0, 0, 100, 100), backdrop)
        let opaque = fill(rect(20, 20, 60, 60), RGBA(hex: 0xE08030))
        let direct = try Picture([under, group(.blend(mode), fill(rect(20, 20, 60, 60), source))])
        let layered = try Picture([under, group(.blend(mode), group(.opacity(0.7), opaque, opaque))])
        for picture in [direct, layered] {
            #expect(distance(picture[50, 50], expected * 255) <= 2)
            #expect(distance(picture[10, 10], backdrop.levels) <= 1)
        }
    }

    /// E08030 over 3060C0, worked out from each mode's definition.
    @Test(
        arguments: [
            (.overlay, 0x546099), (.hardLight, 0xCD6148), (.softLight, 0x4D60A2), (.darken, 0x306030),
            (.lighten, 0xE080C0), (.difference, 0xB02090), (.plusDarker, 0x110000), (.colorDodge, 0xFFC1ED),
            (.colorBurn, 0x130000), (.hue, 0x9A4C0A), (.saturation, 0x2661D6), (.color, 0xA24A00),
            (.luminosity, 0x6898F8),
        ] as [(BlendMode, UInt32)])
    func mixedBlendModesFollowTheirFormulas(sample: (mode: BlendMode, result: UInt32)) throws {
        let (mode, result) = sample
        let source = RGBA(hex: 0xE08030)
        let backdrop = RGBA(hex: 0x3060C0)
        let picture = try Picture(
            [
                fill(rect(0, 0, 100, 50), backdrop), group(.blend(mode), fill(rect(20, 20, 30, 60), source)),
                group(.opacity(0.5), group(.blend(mode), fill(rect(50, 20, 30, 60), source))),
            ])
        #expect(distance(picture[30, 30], RGBA(hex: result).levels) <= 1)
        #expect(distance(picture[60, 30], (RGBA(hex: result).levels + backdrop.levels) / 2) <= 2)
        #expect(picture[30, 70] == source.levels && picture[10, 30] == backdrop.levels)
    }

    @Test func aShadowTakesAMixedBlendMode() throws {
        let shadow = Shadow(color: .white, radius: 0, offset: CGSize(width: 0, height: 40), blendMode: .difference)
        let picture = try Picture([group(.shadow(shadow), left)], background: .pureBlue)
        #expect(picture[20, 80] == [255, 255, 0, 255] && picture[20, 55] == RGBA.pureRed.levels)
    }

    @Test func isolationHidesTheBackdropFromABlendMode() throws {
        let hole = group(.blend(.destinationOut), right)
        let picture = try Picture([group(.isolate, left, hole)], background: .pureGreen)
        #expect(picture[50, 50] == RGBA.pureGreen.levels && picture[20, 20] == RGBA.pureRed.levels)
    }

    @Test func aBlendModeReachesThroughOpacityAndAClip() throws {
        let blended = group(.clip(circle(50, 50, radius: 30), FillStyle()), group(.blend(.plusLighter), right))
        #expect(distance(try Picture([left, group(.opacity(0.5), blended)])[50, 50], [255, 0, 128, 255]) <= 1)
    }

    @Test func recolouringRunsFromTheInsideOut() throws {
        let redToGreen = ColorTransform(red: .zero, green: [1, 0, 0, 0], blue: .zero)
        let invert = ColorTransform(red: [-1, 0, 0, 1], green: [0, -1, 0, 1], blue: [0, 0, -1, 1])
        #expect(
            try Picture([group(.recolor(invert), group(.recolor(redToGreen), left))])[20, 20] == [255, 0, 255, 255])
    }

    /// In levels. A sigma that is an eighth out is further off than this.
    let blurTolerance = 6.5

    /// The share of a Gaussian about `point` that falls between two edges.
    func share(_ point: Double, from: Double, to: Double, sigma: Double) -> Double {
        (erf((to - point) / sigma / 2.0.squareRoot()) - erf((from - point) / sigma / 2.0.squareRoot())) / 2
    }

    @Test(arguments: [1.2, 2, 3, 5.5, 10, 25]) func aBlurIsGaussian(sigma: Double)
        throws
    {
        let error = try Picture(
            [group(.blur(radius: sigma), fill(rect(31, 30, 40, 43), .pureRed))]
        ).worstError {
            x, y in
            .pureRed.faded(by: share(x, from: 31, to: 71, sigma: sigma) * share(y, from: 30, to: 73, sigma: sigma))
        }
        #expect(error <= blurTolerance)
    }

    @Test func aShadowIsTintedMovedAndScaled() throws {
        let shadow = Shadow(color: .pureGreen.faded(by: 0.8), radius: 3, offset: CGSize(width: 5.25, height: 8))
        let picture = try Picture([group(.shadow(shadow), fill(rect(10, 10, 20, 20), .pureRed))], scale: 2)
        let error = picture.worstError { x, y in
            if x > 20 && x < 60 && y > 20 && y < 60 { return .pureRed }
            return shadow.color.faded(
                by: share(x, from: 30.5, to: 70.5, sigma: 6) * share(y, from: 36, to: 76, sigma: 6))
        }
        #expect(error <= blurTolerance)
    }

    @Test func aShadowFallsFromOutsideThePicture() throws {
        let shadow = Shadow(color: .black, radius: 0, offset: CGSize(width: 200, height: 0))
        let picture = try Picture([group(.shadow(shadow), fill(rect(-190, 10, 30, 30)))])
        #expect(picture.worstDifference(from: try Picture([fill(rect(10, 10, 30, 30))])) == 0)
    }

    @Test func aScreenedBlackShadowShowsOnlyWhereNothingIs() throws {
        let shadow = Shadow(color: .black, radius: 0, offset: CGSize(width: 0, height: 40), blendMode: .screen)
        let picture = try Picture([group(.isolate, right, group(.shadow(shadow), left))], background: .white)
        #expect(picture[50, 80] == RGBA.pureBlue.levels && picture[20, 80] == RGBA.black.levels)
    }

    @Test func layersThatShareTexturesDoNotMix() throws {
        // Enough to outgrow the pool's budget several times, inside a layer that must outlast them.
        let shadow = Shadow(color: .pureBlue, radius: 2, offset: .zero)
        let cover = group(.shadow(shadow), fill(rect(0, 0, 400, 400), .pureRed))
        let top = group(.shadow(shadow), fill(circle(200, 200, radius: 50), .pureGreen))
        let few = try Picture([group(.opacity(0.5), cover, top)], width: 400, height: 400)
        let list = Array(repeating: [cover, top], count: 12).flatMap { $0 }
        let many = try Picture([DisplayItem(.group(.opacity(0.5), list))], width: 400, height: 400)
        // One level, give or take the trip through straight alpha.
        #expect(many.worstDifference(from: few).rounded() <= 1)
    }
}
