import Foundation
import Testing
import WhirlGeometry
import WhirlGraphics
import WhirlRendering

@MainActor
struct MeshCacheTests {
    func star(points: Int = 5) -> Path {
        Path { path in
            path.addLines(
                (0..<points).map { Double($0 * 2) * 2 * .pi / Double(points) }.map {
                    CGPoint(x: 30 * cos($0), y: 30 * sin($0))
                })
            path.closeSubpath()
        }
    }

    func tessellated(_ frames: DisplayList...) throws -> [Int] {
        let renderer = try SharedRenderer.renderer()
        return frames.map { renderer.draw($0, scale: 1, background: .clear).tessellatedPaths }
    }

    @Test func colourOpacityAndRigidMotionReuseAMesh() throws {
        let counts = try tessellated(
            [fill(star()).moved(50, 50)], [fill(star(), .pureRed).moved(50, 50)],
            [group(.opacity(0.3), fill(star()).moved(41.3, 57.9, turn: 1.234))])
        #expect(counts == [1, 0, 0])
    }

    @Test func aTurnWorkedIntoThePointsReusesAMesh() throws {
        let turned = { (angle: Double) in star().applying(.init(translationX: 50, y: 41.7).rotated(by: angle)) }
        #expect(try tessellated([fill(turned(0))], [fill(turned(0.4)), fill(turned(-2))]) == [1, 0])

        let path = turned(2.2)
        let picture = try Picture([fill(turned(2.2))])
        let edges = path.strokedPath(StrokeStyle(lineWidth: 2))
        let error = picture.worstError { x, y in
            guard !edges.contains(CGPoint(x: x, y: y)) else { return nil }
            return path.contains(CGPoint(x: x, y: y)) ? .black : .clear
        }
        #expect(error <= 1)
    }

    @Test(arguments: [1, 0.6]) func aRectangleOfWholePixelsNeedsNoMesh(alpha: Double) throws {
        let color = RGBA.pureRed.faded(by: alpha)
        let picture = try Picture(
            [fill(rect(-1e6, 10, 1e6 + 290, 280), color)], width: 300, height: 300, background: .pureBlue)
        #expect(picture.statistics.tessellatedPaths == 0 && picture.statistics.triangles == 2)
        let inside = RGBA(red: alpha, green: 0, blue: 1 - alpha)
        #expect(picture.worstError { x, y in x < 290 && (10...290).contains(y) ? inside : .pureBlue } <= 1)
    }

    @Test func aMeshOfSeveralBatchesIsDrawnWholeAndOnce() throws {
        var grid = Path()
        for index in 0..<6400 { grid.addPath(rect(Double(index % 80 * 5), Double(index / 80 * 5), 3, 3)) }
        let picture = try Picture([fill(grid, RGBA.black.faded(by: 0.4))], width: 400, height: 400)
        #expect(picture.statistics.drawCalls > 1)
        #expect(
            picture.worstError { x, y in Int(x) % 5 < 3 && Int(y) % 5 < 3 ? RGBA.black.faded(by: 0.4) : .clear } <= 1)
    }

    @Test func partsThatTouchShowNoSeam() throws {
        let house = Path("10 40 m 47 7 l 90 40 l h 20 40 30 50 re 50 40 33 27 re 50 67 m 83 67 l 50 90 l h")!
        let picture = try Picture([fill(house)])
        let error = picture.worstError { x, y in (30...55).contains(x) && (30...80).contains(y) ? .black : nil }
        #expect(error <= 1)
    }

    @Test func aNewScaleShapeOrPenDoesNot() throws {
        let stroke = { DisplayItem(.stroke(star(), StrokeStyle(lineWidth: $0), .color(.black))) }
        let counts = try tessellated(
            [fill(star())], [fill(star()).moved(0, 0, scale: 1.1)], [fill(star(points: 7))], [stroke(1)], [stroke(2)])
        #expect(counts == [1, 1, 1, 1, 1])
    }

    @Test func copiesShareAMeshAndWhatIsOffScreenHasNone() throws {
        let copies = (0..<20).map { fill(star()).moved(50, 50, turn: Double($0), scale: 0.7) }
        #expect(try tessellated(copies, [fill(star(points: 9)).moved(200, 50)]) == [1, 0])
    }

    @Test func smallShapesOfNearlyOneSizeShareAMeshAndLookRight() throws {
        let stars = (0..<200).map {
            star().applying(
                .init(translationX: 50, y: 50).scaledBy(x: 0.2 + 0.001 * Double($0), y: 0.2 + 0.001 * Double($0)))
        }
        #expect(try tessellated(stars.map { fill($0) })[0] <= 34)
        // A point far away makes a path too large to be shared.
        var alone = stars[77]
        alone.addRect(CGRect(x: 900, y: 0, width: 1, height: 1))
        #expect(try Picture([fill(stars[77])]).worstDifference(from: Picture([fill(alone)])) <= 8)
    }

    @Test func aMeshOutlastsFramesInWhichItIsNotPlanned() throws {
        #expect(
            try tessellated([fill(star())], [fill(star())], [fill(star())], [fill(star(), .pureRed)]) == [1, 0, 0, 0])
    }

    @Test func onlyTheLastFrameIsKept() throws {
        #expect(try tessellated([fill(star())], [], [fill(star())]) == [1, 0, 1])
    }

    @Test(arguments: [
        CGAffineTransform(rotationAngle: 0.7), CGAffineTransform(-1.2, 0.3, 0.5, 0.8, 0.3, 0.6),
        CGAffineTransform(scaleX: 1, y: -0.4),
    ])
    func aPlacedMeshLooksLikeThePlacedPath(linear: CGAffineTransform) throws {
        let transform = linear.concatenating(CGAffineTransform(translationX: 50, y: 50))
        let placed = try Picture([DisplayItem(fill(star()).content, transform: transform)])
        #expect(placed.ink > 300)
        #expect(placed.worstDifference(from: try Picture([fill(star().applying(transform))])) <= 8)
    }

    @Test func aPictureDoesNotDependOnTheFramesBefore() throws {
        let frame = [fill(star()).moved(50, 50, turn: 2)]
        let fresh = try Picture(frame).bitmap
        let renderer = try SharedRenderer.renderer()
        renderer.draw([fill(star()).moved(20.4, 33, turn: 0.4)], scale: 1, background: .clear)
        renderer.draw(frame, scale: 1, background: .clear)
        #expect(try renderer.readPixels() == fresh)
    }

    @Test func manyCoresDrawWhatOneDoes() throws {
        let list = (0..<400).map { (index: Int) -> DisplayItem in
            let color = RGBA(hex: UInt32(index * 40_000), alpha: 0.5)
            let x = Double(index % 20 * 5)
            let y = Double(index / 4)
            let scale = pow(1.004, Double(index))
            return fill(star(points: index.isMultiple(of: 2) ? 5 : 7), color).moved(x, y, scale: scale)
        }
        let bitmaps = try [1, 4].map { cores in
            let renderer = try Renderer(
                offscreen: PixelSize(width: 100, height: 100), rasterizer: SharedRenderer.assets.get(), coreCount: cores
            )
            #expect(renderer.draw(list, scale: 1, background: .white).tessellatedPaths == 400)
            return try renderer.readPixels()
        }
        #expect(bitmaps[0] == bitmaps[1])
    }
}
