import WhirlCollections
import WhirlGeometry
import WhirlGraphics

/// A texture, with the vertex and index buffers that a frame draws there. Compositing appends triangles and groups them
/// into batches; submission reads them.
package final class RenderTarget {
    /// What the triangles of one draw call share.
    package struct State {
        package var texture: (any Texture)?
        package var blending: BlendState
        /// In the render target's pixels. Nil where the triangles need no clipping.
        package var scissor: Box?
        package var shader: Shader?

        package init(texture: (any Texture)?, blending: BlendState, scissor: Box? = nil, shader: Shader? = nil) {
            self.texture = texture
            self.blending = blending
            self.scissor = scissor
            self.shader = shader
        }
    }

    /// One draw call: a state, and ranges of the target's buffers.
    package struct Batch {
        package var state: State
        package var vertices: Range<Int>
        /// The index values in this range are relative to the batch's first vertex.
        package var indices: Range<Int>
        /// The boxes of whole pixels that a blend mode reads from the target. They do not overlap.
        package var backdrop: [Box] = []
        /// A rough cost in pixels, counting a triangle as `pixelsPerTriangle`.
        var load: Double = 0

        @inline(__always)
        fileprivate func accepts(_ other: State, indexCount: Int, bounds: Box) -> Bool {
            guard indices.count < indicesPerBatch, load < loadPerSlice, state.texture === other.texture,
                state.blending == other.blending, state.scissor == other.scissor
            else { return false }
            let sharesShader: Bool =
                switch (state.shader, other.shader) {
                case (nil, nil), (.ellipse, .ellipse): true
                case (.ellipse, nil): indexCount <= mostIndicesAmongEllipses
                default: state.shader == other.shader
                }
            guard sharesShader, !backdrop.isEmpty else { return sharesShader }
            return backdrop.count < mostBackdropBoxes && !backdrop.contains(where: bounds.overlaps)
        }
    }

    /// SDL copies a vertex for every index. Batches of this size keep its copy in the CPU's cache.
    package static let indicesPerBatch: Int = 24_576
    static let loadPerSlice: Double = 6_000_000
    static let pixelsPerDrawCall: Double = 5000
    private static let pixelsPerTriangle: Double = 100
    /// SDL checks all of a textured mesh's vertices for each draw call, so a large mesh is split only this far.
    private static let mostBatchesInMesh: Int = 32
    /// A mesh up to this size costs less to draw among ellipses than a new draw call would.
    private static let mostIndicesAmongEllipses: Int = 600
    private static let mostBackdropBoxes: Int = 64

    package let texture: any Texture
    // Run-time exclusivity checks on these buffers would be a tenth of the cost of a small shape.
    @exclusivity(unchecked) package private(set) var vertices: Buffer<RenderVertex> = Buffer()
    @exclusivity(unchecked) package private(set) var indices: Buffer<UInt32> = Buffer()
    private var mostIndices: Int = 0
    @exclusivity(unchecked) private var batches: [Batch] = []
    private var cleared: [Box] = []
    private var clearColor: RGBA = .clear

    init(texture: any Texture) {
        self.texture = texture
    }

    /// Forgets the last frame's triangles.
    func reset() {
        // Give back the memory of a heavy scene once frames have become much lighter.
        mostIndices = max(mostIndices, indices.count)
        if mostIndices > 8 * indices.count + 1_000_000 {
            vertices = Buffer()
            indices = Buffer()
            mostIndices = 0
        }
        vertices.removeAll()
        indices.removeAll()
        batches = []
        cleared = []
    }

    /// Makes the current pass start by clearing boxes of whole pixels. A pass has one colour for them all.
    func clear(_ boxes: [Box], to color: RGBA) {
        cleared += boxes
        clearColor = color
    }

    /// Adds triangles that draw within `bounds`. `finish` places and colours each source vertex.
    @inline(__always)
    func append<Source>(
        _ sources: [Source], indices added: [UInt32], state: State, bounds: Box, finish: (Source) -> RenderVertex
    ) {
        guard !added.isEmpty, !bounds.isEmpty else { return }
        append(added, vertexCount: sources.count, state: state, bounds: bounds)
        let finished: UnsafeMutablePointer<RenderVertex> = vertices.address(of: vertices.count - sources.count)
        for index in sources.indices { finished[index] = finish(sources[index]) }
    }

    private func append(_ added: [UInt32], vertexCount: Int, state: State, bounds: Box) {
        if batches.isEmpty || !batches[batches.count - 1].accepts(state, indexCount: added.count, bounds: bounds) {
            batches.append(
                Batch(state: state, vertices: vertices.count..<vertices.count, indices: indices.count..<indices.count))
        }
        let last: Int = batches.count - 1
        let base = UInt32(batches[last].vertices.count)
        indices.resize(to: indices.count + added.count)
        vertices.resize(to: vertices.count + vertexCount)
        let room: UnsafeMutablePointer<UInt32> = indices.address(of: indices.count - added.count)
        added.withUnsafeBufferPointer { added in
            for position in added.indices { room[position] = added[position] &+ base }
        }
        batches[last].indices = batches[last].indices.lowerBound..<indices.count
        batches[last].vertices = batches[last].vertices.lowerBound..<vertices.count
        batches[last].load += bounds.area + Self.pixelsPerTriangle / 3 * Double(added.count)
        if state.blending.backdropMode != nil { batches[last].backdrop.append(bounds.roundedOut) }
    }

    /// Ends the current pass and returns it, or nil if nothing has been drawn or cleared since the last pass.
    func takePass() -> RenderPass? {
        defer {
            batches = []
            cleared = []
        }
        guard !batches.isEmpty || !cleared.isEmpty else { return nil }
        return RenderPass(
            target: self, cleared: cleared, clearColor: clearColor.premultiplied.pixel,
            batches: batches.flatMap(Self.divided))
    }

    private static func divided(_ batch: Batch) -> [Batch] {
        let count: Int = min(max(batch.indices.count / indicesPerBatch, 1), mostBatchesInMesh)
        func boundary(_ part: Int) -> Int { batch.indices.lowerBound + batch.indices.count / 3 * part / count * 3 }
        return (0..<count).map { part in
            var piece: Batch = batch
            piece.indices = boundary(part)..<boundary(part + 1)
            piece.load = batch.load / Double(count)
            return piece
        }
    }

    /// The scissor that triangles within `bounds` need to stay inside `clip`. Triangles that need none keep the last
    /// batch's scissor if it contains them, so that they can join that batch.
    func scissor(for bounds: Box, clip: Box) -> Box? {
        guard clip.contains(bounds) else { return clip }
        guard !batches.isEmpty, let last: Box = batches[batches.count - 1].state.scissor else { return nil }
        return last.contains(bounds) ? last : nil
    }
}
