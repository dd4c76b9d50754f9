/**
 * The verbs of SPIR-V rules, and the SSA upkeep behind them. It uses {@code spirv}, {@code spirv.analysis} and {@code
 * spirv.facts}. It is one package so that rules see only the editor and the builders. By job:
 *
 * <ul>
 *   <li>every verb is made of {@code Edits}, which the {@code Announcer} reports;
 *   <li>building: {@code Builders} give recipes, which {@code Placements} has a {@code Site} encode;
 *   <li>merging returns: {@code Exits} and {@code Edges}, then {@code Repairs};
 *   <li>inlining: {@code Splices} compiles templates, which an {@code Expansion} writes out;
 *   <li>lowering outputs: {@code Signatures};
 *   <li>optimising: {@code Simplifications} and its parts, on what {@code Findings} reports;
 *   <li>checking users' rules: {@code Verifier}.
 * </ul>
 */
@NullMarked
package org.shaderules.spirv.edit;

import org.jspecify.annotations.NullMarked;
