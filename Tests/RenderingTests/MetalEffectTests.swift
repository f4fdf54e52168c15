import SwiftUI
import Testing
import WhirlMetal
import WhirlRendering

/// The functions of Effects.metal.
let testShaders = Dictionary(
    uniqueKeysWithValues: MetalTranslator().translate(URL(filePath: #filePath + "/../Effects.metal").standardized)
        .functions.map { ($0.name, $0) })

/// Draws views with Metal shaders, and compares their pixels with the shaders' formulas.
@MainActor
struct MetalEffectTests {
    private let red = Color(red: 1, green: 0, blue: 0)
    private let green = Color(red: 0, green: 1, blue: 0)

    private func shaded(scale: Double = 1, @ViewBuilder _ content: @escaping () -> some View) throws -> Picture {
        let host = try host(content)
        defer { host.stop() }
        let frame = host.frame(for: FrameRequest(time: 0, size: CGSize(width: 100, height: 100), scale: scale))
        return try Picture(frame.displayList, width: Int(100 * scale), height: Int(100 * scale), scale: scale)
    }

    private func host(_ content: @escaping () -> some View) throws -> ViewHost {
        ViewHost(measurer: try SharedRenderer.assets.get()) { content().environment(\.metalFunctions, testShaders) }
    }

    private var sampler: some View {
        VStack {
            Text("Whirl").font(.title.italic())
            Circle().fill(.orange.opacity(0.6)).frame(width: 31, height: 31).shadow(radius: 2).offset(x: 0.3)
        }
    }

    @Test(arguments: [1, 2.5]) func aStyleIsGivenPointsFromItsShapesCorner(scale: Double) throws {
        let picture = try shaded(scale: scale) {
            Circle().fill(ShaderLibrary.where(.boundingRect)).frame(width: 80, height: 80).offset(x: 6)
        }
        let error = picture.worstError { x, y in
            let (x, y) = (x / scale - 16, y / scale - 10)
            let distance = hypot(x - 40, y - 40)
            return distance > 41 ? .clear : distance < 39 ? RGBA(red: x / 80, green: y / 80, blue: 0) : nil
        }
        #expect(error <= 1)
    }

    @Test func aConstantColourFillsALargeArea() throws {
        let picture = try shaded(scale: 3) { Rectangle().fill(ShaderLibrary.violet()) }
        #expect(picture.worstError(every: 7) { _, _ in RGBA(red: 0.2, green: 0, blue: 1) } <= 1)
    }

    @Test func aStylePaintsTextAndStrokesAsAColourDoes() throws {
        func content(_ style: some ShapeStyle) -> some View {
            Text("Ink").padding().overlay { Capsule().stroke(lineWidth: 3) }.foregroundStyle(style)
        }
        let expected = try shaded { content(red.opacity(0.5)) }
        #expect(
            try shaded { content(ShaderLibrary.flat(.color(red.opacity(0.5)))) }.worstDifference(from: expected) <= 12)
    }

    @Test(arguments: [1.0, 2]) func shadersThatChangeNothingChangeNothing(scale: Double) throws {
        let pictures = [
            try shaded(scale: scale) { sampler.colorEffect(ShaderLibrary.flat()) },
            try shaded(scale: scale) { sampler.layerEffect(ShaderLibrary.same(), maxSampleOffset: .zero) },
            try shaded(scale: scale) {
                sampler.distortionEffect(
                    ShaderLibrary.shift(.float2(0, 0)), maxSampleOffset: CGSize(width: 3, height: 3))
            },
            try shaded(scale: scale) {
                sampler.layerEffect(ShaderLibrary.slide(.float2(0, 0)), maxSampleOffset: .zero)
            },
            try shaded(scale: scale) { sampler.colorEffect(ShaderLibrary.cover(), isEnabled: false) },
        ]
        let expected = try shaded(scale: scale) { sampler }
        for picture in pictures { #expect(picture.worstDifference(from: expected) <= 2) }
    }

    @Test func eachLeafIsShadedAloneUnlessThereIsADrawingGroup() throws {
        let pair = HStack(spacing: 40) { ForEach(0..<2) { _ in red.frame(width: 20, height: 20) } }.padding(5)
        let leaves = try shaded { pair.colorEffect(ShaderLibrary.cover()) }
        #expect(leaves.ink == 2 * 20 * 20)
        let whole = try shaded { pair.drawingGroup().colorEffect(ShaderLibrary.cover()) }
        #expect(whole.inkedRect == CGRect(x: 5, y: 35, width: 90, height: 30))
        #expect(whole[50, 50] == [0, 0, 255, 255] && whole[20, 50] == [255, 0, 0, 255])
    }

    @Test func theResultReachesAsFarAsTheSampleOffsetAndOutsideIsClear() throws {
        let picture = try shaded {
            red.frame(width: 20, height: 20)
                .distortionEffect(ShaderLibrary.shift(.float2(15, -4)), maxSampleOffset: CGSize(width: 10, height: 10))
        }
        #expect(picture.inkedRect == CGRect(x: 55, y: 36, width: 15, height: 20) && picture.ink == 15 * 20)
    }

    @Test func aShaderReadsWhatIsOutsideThePicture() throws {
        let picture = try shaded {
            HStack(spacing: 0) {
                red
                green
            }
            .frame(width: 600).drawingGroup()
            .layerEffect(ShaderLibrary.mirror(.boundingRect), maxSampleOffset: .zero).offset(x: 250)
        }
        #expect(picture.worstError { _, _ in .pureGreen } == 0)
    }

    @Test(arguments: [30.0, 60]) func aShaderTurnsWithItsViewInPerspective(degrees: Double) throws {
        let picture = try shaded {
            Rectangle().fill(ShaderLibrary.where(.boundingRect)).rotation3DEffect(.degrees(degrees), axis: (0, 1, 0))
        }
        let error = picture.worstError { x, y in
            let point = untilted(x, y, degrees: degrees)
            let distance = max(abs(point.x - 50), abs(point.y - 50))
            return distance < 46
                ? RGBA(red: point.x / 100, green: point.y / 100, blue: 0) : distance > 56 ? .clear : nil
        }
        #expect(error <= 2)
    }

    @Test func aShaderThatPassesBehindTheEyeIsCutThere() throws {
        let floor = red.frame(width: 100, height: 100)
        func tilted(_ view: some View) throws -> Picture {
            try shaded { view.rotation3DEffect(.degrees(70), axis: (1, 0, 0), perspective: 4) }
        }
        let expected = try tilted(floor).ink
        #expect(expected > 1000)
        #expect(abs(try tilted(floor.colorEffect(ShaderLibrary.flat())).ink / expected - 1) < 0.02)
    }

    @Test func effectsOutsideAShaderApplyToItsResult() throws {
        func dressed(_ view: some View) -> some View {
            view.frame(width: 40, height: 40).hueRotation(.degrees(90)).opacity(0.7).shadow(radius: 3)
                .blendMode(.difference).background(green)
        }
        let picture = try shaded { dressed(Color.white.colorEffect(ShaderLibrary.level(.float(1)))) }
        #expect(try picture.worstDifference(from: shaded { dressed(red) }) <= 4)
    }

    @Test func everyKindOfArgumentArrives() throws {
        let vectors = try shaded {
            Rectangle().fill(
                ShaderLibrary.vectors(.float2(CGVector(dx: 9, dy: 0.2)), .float3(9, 9, 0.4), .float4(9, 9, 9, 0.6)))
        }
        #expect(vectors[5, 5] == [51, 102, 153, 255])

        let floats = (0..<3000).map { Float(2999 - $0) / 100 }
        let arrays = try shaded {
            Rectangle().fill(
                ShaderLibrary.arrays(
                    .floatArray(floats), .colorArray([red, green.opacity(0.4)]), .data(Data([1, 2, 3, 4, 204]))))
        }
        #expect(arrays.worstError { x, _ in RGBA(red: (x - 0.5) / 100, green: 0.4, blue: 0.8) } <= 1)

        let corner = Image(size: CGSize(width: 10, height: 20)) { [red] in
            $0.fill(Path(CGRect(x: 0, y: 0, width: 5, height: 5)), with: .color(red))
        }
        let image = try shaded { Rectangle().fill(ShaderLibrary.picture(.image(corner))) }
        #expect(image.worstError { x, y in x < 50 && y < 25 ? .pureRed : .clear } == 0)
    }

    @Test func aCanvasShadesInItsContextsCoordinates() throws {
        let picture = try shaded {
            Canvas { [green] context, _ in
                context.translateBy(x: 20, y: 0)
                let bounds = CGRect(x: 10, y: 0, width: 50, height: 50)
                context.fill(Path(bounds), with: .shader(ShaderLibrary.where(.boundingRect), bounds: bounds))
                context.addFilter(
                    .distortionShader(
                        ShaderLibrary.shift(.float2(0, 60)), maxSampleOffset: CGSize(width: 0, height: 60)))
                context.addFilter(.colorShader(ShaderLibrary.level(.float(0.4))))
                context.fill(Path(CGRect(x: 0, y: 0, width: 10, height: 10)), with: .color(green))
            }
        }
        let error = picture.worstError { x, y in
            if (30..<80).contains(x), y < 50 { return RGBA(red: (x - 30) / 50, green: y / 50, blue: 0) }
            return (20..<30).contains(x) && (60..<70).contains(y) ? RGBA(red: 0.4, green: 0, blue: 0) : .clear
        }
        #expect(error <= 1)
    }

    @Test func argumentsAnimateInEffectsVisualEffectsAndStyles() throws {
        struct Rising: View {
            @State var level = 0.0
            var body: some View {
                HStack(spacing: 0) {
                    Color.white.colorEffect(ShaderLibrary.level(.float(level)))
                    Color.white.visualEffect { [level] view, _ in view.colorEffect(ShaderLibrary.level(.float(level))) }
                    Rectangle().fill(ShaderLibrary.vectors(.float2(0, level), .float3(0, 0, 0), .float4(0, 0, 0, 0)))
                }
                .onAppear { withAnimation(.linear(duration: 1)) { level = 1 } }
            }
        }
        let host = try host { Rising() }
        defer { host.stop() }
        for time in [0, 0.2, 0.6] {
            let frame = host.frame(for: FrameRequest(time: time, size: CGSize(width: 100, height: 100)))
            #expect(try Picture(frame.displayList).worstError { _, _ in RGBA(red: time, green: 0, blue: 0) } <= 1)
        }
    }

    @Test func ditheringKeepsALevelBetweenTwoSteps() throws {
        var shader = ShaderLibrary.level(.float(100.25 / 255))
        shader.dithersColor = true
        let picture = try shaded { [shader] in Color.white.colorEffect(shader) }
        let mean = picture.bitmap.pixels.reduce(0) { $0 + Double($1.x) } / 10_000
        #expect(abs(mean - 100.25) < 0.02)
    }

    @Test func aLongLoopIsDrawnWhole() throws {
        let picture = try shaded(scale: 2) { Rectangle().fill(ShaderLibrary.loop(.float(16_000), .boundingRect)) }
        #expect(picture.worstError { _, y in RGBA(red: y / 200, green: 0, blue: 0) } <= 1)
    }

    @Test(arguments: [1.0, 100]) func theLoopLimitIsReportedEvenForOnePixel(side: Double) throws {
        let error = #expect(throws: RenderError.self) {
            try shaded { Rectangle().fill(ShaderLibrary.loop(.float(1e9), .float4(0, 0, side, side))) }
        }
        #expect(error?.description.contains(/Effects.metal:\d+.*'loop'.*16384/) == true)
    }

    @Test func aShaderThatDoesNotFitIsNamed() throws {
        let wrong: [(Shader, String)] = [
            (ShaderLibrary.absent(), "no shader function 'absent'"),
            (ShaderLibrary.level(), "'level' takes (.float), but is given no arguments"),
            (ShaderLibrary.level(.float2(1, 2)), "'level' takes (.float), but is given (.float2)"),
            (ShaderLibrary.same(), "'same' is used as a colour effect"),
        ]
        for (shader, message) in wrong {
            let error = #expect(throws: RenderError.self) { try shaded { red.colorEffect(shader) } }
            #expect(error?.description.contains(message) == true)
        }
    }
}
