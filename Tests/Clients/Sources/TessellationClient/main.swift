import WhirlTessellation

/// Stops the program unless the triangles, weighted by their coverage, are within 1% of an area.
func check(_ mesh: Mesh, covers area: Float, _ subject: String) {
    var ink: Float = 0
    for start in stride(from: 0, to: mesh.indices.count, by: 3) {
        let corners: [Mesh.Vertex] = mesh.indices[start..<start + 3].map { mesh.vertices[Int($0)] }
        let a: SIMD2<Float> = corners[1].position - corners[0].position
        let b: SIMD2<Float> = corners[2].position - corners[0].position
        let coverage: Float = corners.map(\.coverage).reduce(0, +) / 3
        ink += abs(a.x * b.y - a.y * b.x) / 2 * coverage
    }
    precondition(abs(ink - area) < area / 100, "\(subject) covers \(ink), not \(area)")
}

// Two squares of 1,600, which share 400.
var squares = Path(CGRect(x: 0, y: 0, width: 40, height: 40))
squares.addLines([(20, 20), (60, 20), (60, 60), (20, 60)].map { CGPoint(x: $0.0, y: $0.1) })
squares.closeSubpath()
var tessellator = Tessellator()
var mesh = Mesh()

try tessellator.fill(squares, into: &mesh)
check(mesh, covers: 2800, "the non-zero fill")

mesh.removeAll()
try tessellator.fill(
    squares, style: FillStyle(eoFill: true, antialiased: false), transform: CGAffineTransform(scaleX: 2, y: 1),
    clip: CGRect(x: 0, y: 0, width: 500, height: 500), into: &mesh)
check(mesh, covers: 2 * 2400, "the even-odd fill")

// Two dashes of 30 by 10.
let line = Path { $0.addLines([CGPoint(x: 0, y: 0), CGPoint(x: 100, y: 0)]) }
mesh.removeAll()
try tessellator.stroke(
    line, style: StrokeStyle(lineWidth: 10, lineJoin: .round, dash: [30, 20]),
    transform: CGAffineTransform(translationX: 120, y: 0), into: &mesh)
check(mesh, covers: 600, "the dashed stroke")

let before = mesh
do throws(PathError) {
    try tessellator.stroke(line, style: StrokeStyle(dash: [1e-9]), into: &mesh)
    preconditionFailure("billions of dashes were accepted")
} catch {
    precondition(error == .tooManyPoints && mesh == before, "\(error)")
}
print("WhirlTessellation works.")
