import SwiftUI
import Testing

@testable import WhirlScenes

@Suite struct GearTests {
    /// Steps that share no factor with the teeth meet each part of the meshing cycle, over a whole turn.
    private let turn = (0..<23).map { Angle.degrees(360 * Double($0) / 23) }

    @Test(arguments: [(12, 12), (18, 30), (40, 12), (25, 40)]) func aTrainMeshes(driver: Int, follower: Int) {
        for angle in turn {
            let gears = SimpleTrain(driverTeeth: driver, followerTeeth: follower).gears(at: angle)
            expectMesh(gears[0], gears[1])
            expectMesh(gears[1], gears[2])
            let distance = (SIMD2(gears[0].center) - SIMD2(gears[2].center)).length
            #expect(distance > gears[0].pitchRadius + gears[2].pitchRadius + 2)
        }
    }

    @Test(arguments: [(12, 12), (18, 15), (40, 12), (13, 40)]) func aPlanetarySetMeshes(sun: Int, planet: Int) {
        let set = PlanetarySet(sunTeeth: sun, planetTeeth: planet)
        for (step, angle) in turn.enumerated() {
            let gears = set.gears(at: angle * set.ratio + angle / 7)
            let planet = gears[2 + step % 3]
            let next = gears[2 + (step + 1) % 3]
            expectMesh(gears[0], planet)
            expectMesh(gears[1], planet)
            #expect((SIMD2(planet.center) - SIMD2(next.center)).length > 2 * planet.pitchRadius + 2)
        }
    }

    /// The outlines never cross, and are never further apart than the backlash.
    private func expectMesh(_ first: Gear, _ second: Gear) {
        func edges(of gear: Gear, near other: Gear) -> [(a: SIMD2<Double>, b: SIMD2<Double>)] {
            let center = other.center
            return gear.outline.applying(gear.transform).points.edges.filter { edge in
                [edge.a, edge.b].contains {
                    let beyond = hypot($0.x - center.x, $0.y - center.y) - other.pitchRadius
                    return (other.isRing ? -beyond : beyond) < 1.3
                }
            }
        }
        var gap = Double.infinity
        var crossings = 0
        let others = edges(of: second, near: first)
        for (a, b) in edges(of: first, near: second) {
            for (c, d) in others where abs(a.x - c.x) < 2.5 && abs(a.y - c.y) < 2.5 {
                if side(c, a, b) * side(d, a, b) < 0 && side(a, c, d) * side(b, c, d) < 0 { crossings += 1 }
                gap = min(gap, distance(a, c, d), distance(c, a, b))
            }
        }
        #expect(crossings == 0 && gap > 0 && gap <= Gear.backlash, "\(first) and \(second)")
    }

    private func side(_ p: SIMD2<Double>, _ a: SIMD2<Double>, _ b: SIMD2<Double>) -> Double {
        (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x)
    }

    private func distance(_ p: SIMD2<Double>, _ a: SIMD2<Double>, _ b: SIMD2<Double>) -> Double {
        let along = Vector(b.x - a.x, b.y - a.y)
        let offset = Vector(p.x - a.x, p.y - a.y)
        let t = min(1, max(0, offset.dot(along) / along.dot(along)))
        return hypot(offset.x - t * along.x, offset.y - t * along.y)
    }
}
