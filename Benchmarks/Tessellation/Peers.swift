import CGLU
import Foundation

/// earcut.hpp, which a Python script calls and times.
struct EarcutPeer {
    var python: String
    var script: String

    func time(_ workload: Workload) throws -> Double {
        let process = Process()
        let input = Pipe()
        let output = Pipe()
        process.executableURL = URL(fileURLWithPath: python)
        process.arguments = [script]
        process.standardInput = input
        process.standardOutput = output
        try process.run()
        try input.fileHandleForWriting.write(contentsOf: JSONEncoder().encode(workload.rings))
        try input.fileHandleForWriting.close()
        return try JSONDecoder().decode(Double.self, from: output.fileHandleForReading.readToEnd() ?? Data())
    }
}

/// GLU's tessellator, set up at its quickest: it is reused, is given the normal, and only counts its output vertices.
final class GLUPeer {
    private let tessellator: OpaquePointer = gluNewTess()
    private(set) var corners: Int = 0

    init() {
        typealias Pointer = UnsafeMutableRawPointer
        let vertex: @convention(c) (Pointer?, Pointer) -> Void = { _, peer in
            Unmanaged<GLUPeer>.fromOpaque(peer).takeUnretainedValue().corners += 1
        }
        let combine: @convention(c) (Pointer, Pointer, Pointer, UnsafeMutablePointer<Pointer>) -> Void = {
            position, _, _, result in
            result.pointee = position
        }
        // With a callback for edge flags, GLU makes plain triangles and spends no time on finding strips.
        let edgeFlag: @convention(c) (GLboolean) -> Void = { _ in }
        gluTessCallback(tessellator, GLenum(GLU_TESS_VERTEX_DATA), unsafeBitCast(vertex, to: _GLUfuncptr.self))
        gluTessCallback(tessellator, GLenum(GLU_TESS_COMBINE), unsafeBitCast(combine, to: _GLUfuncptr.self))
        gluTessCallback(tessellator, GLenum(GLU_TESS_EDGE_FLAG), unsafeBitCast(edgeFlag, to: _GLUfuncptr.self))
        gluTessProperty(tessellator, GLenum(GLU_TESS_WINDING_RULE), GLdouble(GLU_TESS_WINDING_ODD))
        gluTessNormal(tessellator, 0, 0, 1)
    }

    deinit { gluDeleteTess(tessellator) }

    func fill(_ workload: Workload) {
        corners = 0
        gluTessBeginPolygon(tessellator, Unmanaged.passUnretained(self).toOpaque())
        withUnsafeTemporaryAllocation(of: GLdouble.self, capacity: 3) { position in
            for ring in workload.rings {
                gluTessBeginContour(tessellator)
                for point in ring {
                    position[0] = point.x
                    position[1] = point.y
                    position[2] = 0
                    gluTessVertex(tessellator, position.baseAddress, position.baseAddress)
                }
                gluTessEndContour(tessellator)
            }
        }
        gluTessEndPolygon(tessellator)
    }
}
