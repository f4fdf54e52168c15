import Dispatch
import Synchronization
import WhirlGeometry

/// Hands out meshes, and builds the new ones of a frame together. It keeps only those that the last frame drew.
@MainActor
final class MeshCache {
    /// A shape up to this many pixels across is built whole, so that its mesh serves wherever it moves.
    /// A larger one is cut to what is visible.
    private static let largestWholeShape: Double = 4096
    /// Waking other cores pays from about this many points.
    private static let pointsWorthSharing: Int = 1500

    private let workers: [Worker]
    private var meshes: [MeshRecipe: SharedMesh] = [:]
    /// What `unposed` gave in this frame, and in the last.
    private var forms: [Outline: (outline: Outline, pose: Affine)] = [:]
    private var lastForms: [Outline: (outline: Outline, pose: Affine)] = [:]
    private var orders: [(recipe: MeshRecipe, mesh: SharedMesh)] = []
    private var frame: Int = 0

    private final class Worker: Sendable {
        let builder: Mutex<MeshBuilder> = Mutex(MeshBuilder())
    }

    init(coreCount: Int) {
        workers = (0..<max(1, coreCount)).map { _ in Worker() }
    }

    /// The mesh is empty until `buildNewMeshes()`, unless an earlier frame built it.
    func mesh(for outline: Outline, transform: ProjectionTransform, visible: Box) -> (SharedMesh, placement: Affine) {
        if let affine: Affine = transform.affine.map(Affine.init) {
            let (resting, pose): (Outline, Affine) = restingForm(of: outline)
            let whole: Affine = pose.then(affine)
            let upright: Affine = Self.upright(whole, around: resting.bounds.center)
            let size: Vector = upright.apply(to: resting.bounds).size
            if size.x <= Self.largestWholeShape, size.y <= Self.largestWholeShape, upright.determinant > 1e-12 {
                let recipe: MeshRecipe = MeshRecipe(outline: resting, transform: upright.projection, clip: nil)
                return (mesh(for: recipe), upright.inverse.then(whole))
            }
        }
        return (mesh(for: MeshRecipe(outline: outline, transform: transform, clip: visible.outset(by: 2))), Affine())
    }

    /// Builds what this frame has asked for and no earlier one did, and forgets what it has not asked for.
    /// Each mesh depends on its recipe alone, so the number of cores cannot change the picture.
    /// - Returns: The new meshes.
    func buildNewMeshes() -> [SharedMesh] {
        let orders: [(recipe: MeshRecipe, mesh: SharedMesh)] = orders
        let isHeavy: Bool = orders.reduce(0) { $0 + $1.recipe.outline.path.points.count } >= Self.pointsWorthSharing
        let crew: [Worker] = Array(workers.prefix(isHeavy ? orders.count : 1))
        let next: Atomic<Int> = Atomic(0)
        DispatchQueue.concurrentPerform(iterations: crew.count) { member in
            crew[member].builder.withLock { builder in
                while case let index = next.add(1, ordering: .relaxed).oldValue, index < orders.count {
                    builder.build(orders[index].recipe, into: orders[index].mesh)
                }
            }
        }
        if meshes.values.contains(where: { $0.lastFrame != frame }) {
            meshes = meshes.filter { $0.value.lastFrame == frame }
        }
        self.orders.removeAll()
        swap(&forms, &lastForms)
        forms.removeAll(keepingCapacity: forms.count < 4 * lastForms.count)
        frame += 1
        return orders.map(\.mesh)
    }

    func removeAll() {
        meshes.removeAll()
        lastForms.removeAll()
    }

    private func restingForm(of outline: Outline) -> (outline: Outline, pose: Affine) {
        guard outline.isPosable else { return (outline, Affine()) }
        if let known: (Outline, Affine) = forms[outline] { return known }
        let form: (Outline, Affine) = lastForms[outline] ?? outline.unposed
        forms[outline] = form
        return form
    }

    private func mesh(for recipe: MeshRecipe) -> SharedMesh {
        let known: SharedMesh? = meshes[recipe]
        let mesh: SharedMesh = known ?? SharedMesh()
        if known == nil {
            meshes[recipe] = mesh
            orders.append((recipe, mesh))
        }
        mesh.lastFrame = frame
        return mesh
    }

    /// A transform without its rigid part: the same stretch and shear, with `center` near the origin.
    /// Its numbers are rounded to a thousandth, which hides the noise of rotation and changes only the fringe's width.
    private static func upright(_ transform: Affine, around center: Vector) -> Affine {
        func coarse(_ value: Double, unit: Double) -> Double {
            let step: Double = unit.binade / 1024
            return (value / step).rounded() * step
        }
        let width: Double = transform.x.length
        let (shear, height): (Double, Double) = (
            transform.x.dot(transform.y) / width, abs(transform.determinant) / width
        )
        var upright: Affine = Affine(
            x: Vector(coarse(width, unit: width), 0),
            y: Vector(coarse(shear, unit: height), coarse(height, unit: height)))
        upright.origin = -upright.displace(center).rounded(.down)
        return upright
    }
}
