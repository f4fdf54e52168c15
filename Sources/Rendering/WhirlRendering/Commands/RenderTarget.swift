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
        package var shader: BatchShader?
        /// Applied to the texture's colours, the last first.
        package var recolorings: [ColorTransform]

        package init(
            texture: (any Texture)?, blending: BlendState, scissor: Box? = nil, shader: BatchShader? = nil,
            recolorings: [ColorTransform] = []
        ) {
            self.texture = texture
            self.blending = blending
            self.scissor = scissor
            self.shader = shader
            self.recolorings = recolorings
        }

        /// Whether SDL's own way of drawing triangles is enough.
        package var isFixedFunction: Bool { shader == nil && blending.backdropMode == nil && recolorings.isEmpty }
    }

    /// One draw call: a state, and ranges of the target's buffers.
    package struct Batch {
        package var state: State
        package var vertices: Range<Int>
        /// The index values in this range are relative to the batch's first vertex.
        package var indices: Range<Int>
        /// The index of the first vertex's box, if the shader takes boxes.
        package var firstBox: Int
        /// The boxes of whole pixels that a blend mode reads from the target. They do not overlap.
        package var backdrop: [Box] = []
        /// A rough cost in pixels, counting a triangle as `pixelsPerTriangle`.
        var load: Double = 0

        var hasLoops: Bool { state.metalCall?.function.hasLoops == true }

        @inline(__always)
        fileprivate func accepts(_ other: State, indexCount: Int, bounds: Box) -> Bool {
            guard indices.count < indicesPerBatch, load < loadPerSlice, state.blending == other.blending,
                state.scissor == other.scissor
            else { return false }
            let isSmallMesh: Bool = other.texture == nil && indexCount <= mostIndicesOfGuest
            let sharesShader: Bool =
                switch (state.shader, other.shader) {
                case (.box(let own), .box(let added)): isWorthJoining(own, with: added, area: bounds.area)
                case (.box(let own), nil): isSmallMesh && isWorthJoining(own, with: .circular, area: bounds.area)
                case (.metal, _): false
                case (.sprite, nil): isSmallMesh && bounds.area <= largestAreaAmongSprites
                default:
                    state.texture === other.texture && state.shader == other.shader
                        && state.recolorings == other.recolorings
                }
            guard sharesShader, !backdrop.isEmpty else { return sharesShader }
            return backdrop.count < mostBackdropBoxes && !backdrop.contains(where: bounds.overlaps)
        }

        /// Whether the pixels that would get a slower shader than they need cost less than a draw call.
        private func isWorthJoining(_ own: BatchShader.BoxKinds, with added: BatchShader.BoxKinds, area: Double) -> Bool
        {
            (own.contains(added) ? 0 : load) + (added.contains(own) ? 0 : area) <= 2 * pixelsPerDrawCall
        }
    }

    /// SDL copies a vertex for every index. Batches of this size keep its copy in the CPU's cache.
    package static let indicesPerBatch: Int = 24_576
    static let loadPerSlice: Double = 6_000_000
    static let pixelsPerDrawCall: Double = 5000
    private static let pixelsPerTriangle: Double = 100
    /// SDL checks all of a textured mesh's vertices for each draw call, so a large mesh is split only this far.
    private static let mostBatchesInMesh: Int = 32
    /// A mesh up to these sizes costs less to draw among boxes or sprites than a new draw call would.
    private static let mostIndicesOfGuest: Int = 600
    private static let largestAreaAmongSprites: Double = 800
    /// Covers all of a mesh, whose texture coordinates are 0.
    static let coveringBox: SIMD4<Float> = SIMD4(1000, 1000, 0, 0)
    private static let mostBackdropBoxes: Int = 64

    package let texture: any Texture
    package private(set) var vertices: Buffer<RenderVertex> = Buffer()
    package private(set) var indices: Buffer<UInt32> = Buffer()
    /// For each vertex of a batch whose shader takes boxes: half the box's size, then its radii. The first radius is
    /// negative for a glow, and the second for continuous corners.
    package private(set) var boxes: Buffer<SIMD4<Float>> = Buffer()
    private var mostIndices: Int = 0
    private var batches: [Batch] = []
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
            boxes = Buffer()
            mostIndices = 0
        }
        vertices.removeAll()
        indices.removeAll()
        boxes.removeAll()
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
        _ sources: [Source], indices added: [UInt32], state: State, box: SIMD4<Float>, bounds: Box,
        finish: (Source) -> RenderVertex
    ) {
        guard !added.isEmpty, !bounds.isEmpty else { return }
        append(added, vertexCount: sources.count, state: state, box: box, bounds: bounds)
        let finished: UnsafeMutablePointer<RenderVertex> = vertices.address(of: vertices.count - sources.count)
        for index in sources.indices { finished[index] = finish(sources[index]) }
    }

    private func append(_ added: [UInt32], vertexCount: Int, state: State, box: SIMD4<Float>, bounds: Box) {
        if batches.isEmpty || !batches[batches.count - 1].accepts(state, indexCount: added.count, bounds: bounds) {
            batches.append(
                Batch(
                    state: state, vertices: vertices.count..<vertices.count, indices: indices.count..<indices.count,
                    firstBox: boxes.count))
        }
        let last: Int = batches.count - 1
        var takesBoxes: Bool = state.shader?.takesBoxes == true
        if case .box(let own) = batches[last].state.shader {
            let added: BatchShader.BoxKinds = if case .box(let kinds) = state.shader { kinds } else { .circular }
            if !own.contains(added) { batches[last].state.shader = .box(own.union(added)) }
            takesBoxes = true
        }
        for _ in 0..<(takesBoxes ? vertexCount : 0) { boxes.append(box) }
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
