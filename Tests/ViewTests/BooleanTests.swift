import SwiftUI
import Testing

struct BooleanTests {
    @Test(arguments: [false, true])
    func operationsAgreeWithTheirOperandsAtEveryPoint(eoFill: Bool) throws {
        let star = try #require(Path("50 0 m 79 90 l 2 35 l 98 35 l 21 90 l h"))
        var discs = Path(ellipseIn: CGRect(x: 40, y: 20, width: 70, height: 50))
        discs.addRect(CGRect(x: 21, y: 35, width: 58, height: 55))
        let results = [star.union, star.intersection, star.subtracting, star.symmetricDifference].map {
            $0(discs, eoFill)
        }
        var checked = 0
        for x in stride(from: -3.3, to: 115, by: 2.7) {
            for y in stride(from: -3.1, to: 95, by: 2.3) {
                let sides = [(0.1, 0.1), (-0.1, 0.1), (0.1, -0.1), (-0.1, -0.1)].map { dx, dy in
                    [star, discs].map { $0.contains(CGPoint(x: x + dx, y: y + dy), eoFill: eoFill) }
                }
                guard Set(sides).count == 1 else { continue }
                let a = sides[0][0]
                let b = sides[0][1]
                #expect(results.map { $0.contains(CGPoint(x: x, y: y)) } == [a || b, a && b, a && !b, a != b])
                checked += 1
            }
        }
        #expect(checked > 1500)
    }
}
