import EarClip

// The example of the docs.
let outline: [SIMD2<Double>] = [[0, 0], [10, 0], [10, 10], [0, 10]]
let hole: [SIMD2<Double>] = [[2, 3], [7, 4], [4, 8]]
var triangulator = Triangulator()
let indices = triangulator.triangulate(outline + hole, holeStarts: [outline.count])

let points = outline + hole
var area = 0.0
for start in stride(from: 0, to: indices.count, by: 3) {
    let a = points[Int(indices[start + 1])] - points[Int(indices[start])]
    let b = points[Int(indices[start + 2])] - points[Int(indices[start])]
    area += abs(a.x * b.y - a.y * b.x) / 2
}
precondition(indices.count == 3 * 7, "\(indices.count) indices")
precondition(area == 100 - 11.5, "the triangles cover \(area)")

var appended: [UInt32] = [99]
let isSquareCovered = triangulator.triangulate(outline, into: &appended)
precondition(isSquareCovered && appended.count == 1 + 3 * 2 && appended[0] == 99, "\(appended)")

let strayHole = hole.map { $0 + 50 }
let isStrayCovered = triangulator.triangulate(outline + strayHole, holeStarts: [outline.count], into: &appended)
precondition(!isStrayCovered, "a hole outside its outline was accepted")
print("EarClip works.")
