import Foundation
import Testing
import WhirlGeometry
import WhirlGraphics
import WhirlRendering

@MainActor
struct RepeatTests {
    func fading(_ geometry: GradientPaint.Geometry, _ spread: GradientPaint.Spread, width: Double) -> DisplayItem {
        let stops: [GradientPaint.Stop] = [.init(color: .clear, location: 0), .init(color: .black, location: 1)]
        let paint = Paint.gradient(GradientPaint(stops: stops, geometry: geometry, spread: spread))
        return DisplayItem(.fill(rect(0, 0, width, 100), FillStyle(), paint))
    }

    func tiles(_ tile: DisplayItem, side: Double, width: Double = 100) -> DisplayItem {
        let area = CGRect(x: 0, y: 0, width: width, height: 100)
        return group(.tiles(TileGrid(tileSize: CGSize(width: side, height: side), area: area)), tile)
    }

    @Test func aGradientRepeatsAThousandTimes() throws {
        let item = fading(.linear(start: .zero, end: CGPoint(x: 3, y: 0)), .repeat, width: 3000)
        let error = try Picture([item], width: 3000, height: 2).worstError { x, _ in
            RGBA.black.faded(by: x.truncatingRemainder(dividingBy: 3) / 3)
        }
        #expect(error < 2)
    }

    @Test func ringsAreMirroredUnderPerspective() throws {
        let rings = fading(.radial(center: CGPoint(x: 40, y: 50), startRadius: 13, endRadius: 18), .mirror, width: 100)
        let error = try Picture([group(.projection(tilt(degrees: 50)), rings)]).worstError { x, y in
            let point = untilted(x, y, degrees: 50)
            let location = (hypot(point.x - 40, point.y - 50) - 13) / 5
            return max(abs(point.x - 50), abs(point.y - 50)) < 46
                ? RGBA.black.faded(by: abs(location.remainder(dividingBy: 2))) : nil
        }
        #expect(error < 2)
    }

    /// The small tile is repeated by a shader, and the large one is copied.
    @Test(arguments: [2.0, 50]) func tilesKeepTheirSizeAndAreRecoloured(side: Double) throws {
        let swap = ColorTransform(red: .zero, green: .zero, blue: [1, 0, 0, 0])
        let width: Double = side == 2 ? 1400 : 150
        let item = tiles(fill(rect(0, 0, side / 2, side / 2), .pureRed), side: side, width: width)
        let error = try Picture([group(.recolor(swap), item)], width: Int(width)).worstError { x, y in
            max(x.truncatingRemainder(dividingBy: side), y.truncatingRemainder(dividingBy: side)) < side / 2
                ? .pureBlue : .clear
        }
        #expect(error < 1)
    }

    @Test func tilesAreForeshortened() throws {
        let item = group(.projection(tilt(degrees: 50)), tiles(fill(rect(0, 0, 8, 16)), side: 16))
        let error = try Picture([item]).worstError { x, y in
            let point = untilted(x, y, degrees: 50)
            let phase = point.x.truncatingRemainder(dividingBy: 16)
            guard max(abs(point.x - 50), abs(point.y - 50)) < 46, abs(phase.remainder(dividingBy: 8)) > 1.5 else {
                return nil
            }
            return phase < 8 ? .black : .clear
        }
        #expect(error < 1)
    }

    @Test(arguments: [1e-6, 3.3, 47.7]) func tilesLeaveNoSeams(side: Double) throws {
        let item = tiles(fill(rect(0, 0, side, side)), side: side).moved(0.3, 0.6, turn: 0.02)
        #expect(try Picture([item]).worstError { min($0, $1) > 5 && max($0, $1) < 95 ? .black : nil } < 4)
    }
}
