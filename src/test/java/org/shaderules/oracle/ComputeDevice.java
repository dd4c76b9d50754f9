package org.shaderules.oracle;

import static org.lwjgl.vulkan.VK13.*;

import java.nio.IntBuffer;
import java.nio.LongBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.vulkan.*;

/** A CPU Vulkan device with one mapped storage buffer. It lives as long as the process; a run makes only a pipeline. */
final class ComputeDevice {
    private static final int CAPACITY_IN_INTS = 1 << 18;

    private final VkDevice device;
    private final VkQueue queue;
    private final VkCommandBuffer commands;
    private final long buffer;
    private final IntBuffer mapped;
    private final long descriptors;
    private final long layout;

    ComputeDevice() {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            device = open(cpu(stack), stack);
            PointerBuffer pointer = stack.mallocPointer(1);
            vkGetDeviceQueue(device, 0, 0, pointer);
            queue = new VkQueue(pointer.get(0), device);
            commands = newCommandBuffer(stack);
            buffer = newBuffer(stack);
            mapped = mapBuffer(stack);
            LongBuffer setLayout = newSetLayout(stack);
            descriptors = newDescriptors(setLayout, stack);
            LongBuffer handle = stack.mallocLong(1);
            var info = VkPipelineLayoutCreateInfo.calloc(stack).sType$Default().pSetLayouts(setLayout);
            check(vkCreatePipelineLayout(device, info, null, handle));
            layout = handle.get(0);
        }
    }

    synchronized int[] run(byte[] module, int[] input) {
        try (MemoryStack stack = MemoryStack.stackPush()) {
            mapped.put(0, input);
            bind(input.length, stack);
            long pipeline = newPipeline(module, stack);
            var begin = VkCommandBufferBeginInfo.calloc(stack).sType$Default();
            check(vkBeginCommandBuffer(commands, begin));
            vkCmdBindPipeline(commands, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline);
            vkCmdBindDescriptorSets(
                    commands, VK_PIPELINE_BIND_POINT_COMPUTE, layout, 0, stack.longs(descriptors), null);
            vkCmdDispatch(commands, 1, 1, 1);
            check(vkEndCommandBuffer(commands));
            var submit = VkSubmitInfo.calloc(stack).sType$Default().pCommandBuffers(stack.pointers(commands));
            check(vkQueueSubmit(queue, submit, VK_NULL_HANDLE));
            check(vkQueueWaitIdle(queue));
            vkDestroyPipeline(device, pipeline, null);
            int[] output = new int[input.length];
            mapped.get(0, output);
            return output;
        }
    }

    private static VkPhysicalDevice cpu(MemoryStack stack) {
        var application = VkApplicationInfo.calloc(stack).sType$Default().apiVersion(VK_API_VERSION_1_3);
        var info = VkInstanceCreateInfo.calloc(stack).sType$Default().pApplicationInfo(application);
        PointerBuffer handles = stack.mallocPointer(16);
        check(vkCreateInstance(info, null, handles));
        VkInstance instance = new VkInstance(handles.get(0), info);
        IntBuffer count = stack.ints(handles.capacity());
        check(vkEnumeratePhysicalDevices(instance, count, handles));
        var properties = VkPhysicalDeviceProperties.malloc(stack);
        for (int i = 0; i < count.get(0); i++) {
            VkPhysicalDevice candidate = new VkPhysicalDevice(handles.get(i), instance);
            vkGetPhysicalDeviceProperties(candidate, properties);
            if (properties.deviceType() == VK_PHYSICAL_DEVICE_TYPE_CPU
                    && properties.apiVersion() >= VK_API_VERSION_1_3) {
                return candidate;
            }
        }
        throw new IllegalStateException("no device is a CPU with Vulkan 1.3");
    }

    /** Opens the device with every core feature that it has. */
    private static VkDevice open(VkPhysicalDevice cpu, MemoryStack stack) {
        var features = VkPhysicalDeviceFeatures2.calloc(stack)
                .sType$Default()
                .pNext(VkPhysicalDeviceVulkan11Features.calloc(stack).sType$Default())
                .pNext(VkPhysicalDeviceVulkan12Features.calloc(stack).sType$Default())
                .pNext(VkPhysicalDeviceVulkan13Features.calloc(stack).sType$Default());
        vkGetPhysicalDeviceFeatures2(cpu, features);
        var queues = VkDeviceQueueCreateInfo.calloc(1, stack).sType$Default().pQueuePriorities(stack.floats(1));
        var info = VkDeviceCreateInfo.calloc(stack)
                .sType$Default()
                .pNext(features.address())
                .pQueueCreateInfos(queues);
        PointerBuffer handle = stack.mallocPointer(1);
        check(vkCreateDevice(cpu, info, null, handle));
        return new VkDevice(handle.get(0), cpu, info);
    }

    private VkCommandBuffer newCommandBuffer(MemoryStack stack) {
        LongBuffer pool = stack.mallocLong(1);
        var poolInfo = VkCommandPoolCreateInfo.calloc(stack)
                .sType$Default()
                .flags(VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT);
        check(vkCreateCommandPool(device, poolInfo, null, pool));
        var info = VkCommandBufferAllocateInfo.calloc(stack)
                .sType$Default()
                .commandPool(pool.get(0))
                .commandBufferCount(1);
        PointerBuffer handle = stack.mallocPointer(1);
        check(vkAllocateCommandBuffers(device, info, handle));
        return new VkCommandBuffer(handle.get(0), device);
    }

    private long newBuffer(MemoryStack stack) {
        var info = VkBufferCreateInfo.calloc(stack)
                .sType$Default()
                .size(bytes(CAPACITY_IN_INTS))
                .usage(VK_BUFFER_USAGE_STORAGE_BUFFER_BIT);
        LongBuffer handle = stack.mallocLong(1);
        check(vkCreateBuffer(device, info, null, handle));
        return handle.get(0);
    }

    /** On a CPU device the first memory type is visible to the host and coherent. */
    private IntBuffer mapBuffer(MemoryStack stack) {
        LongBuffer memory = stack.mallocLong(1);
        var info = VkMemoryAllocateInfo.calloc(stack).sType$Default().allocationSize(bytes(CAPACITY_IN_INTS));
        check(vkAllocateMemory(device, info, null, memory));
        check(vkBindBufferMemory(device, buffer, memory.get(0), 0));
        PointerBuffer address = stack.mallocPointer(1);
        check(vkMapMemory(device, memory.get(0), 0, VK_WHOLE_SIZE, 0, address));
        return MemoryUtil.memIntBuffer(address.get(0), CAPACITY_IN_INTS);
    }

    private LongBuffer newSetLayout(MemoryStack stack) {
        var bindings = VkDescriptorSetLayoutBinding.calloc(1, stack)
                .descriptorType(VK_DESCRIPTOR_TYPE_STORAGE_BUFFER)
                .descriptorCount(1)
                .stageFlags(VK_SHADER_STAGE_COMPUTE_BIT);
        var info = VkDescriptorSetLayoutCreateInfo.calloc(stack).sType$Default().pBindings(bindings);
        LongBuffer handle = stack.mallocLong(1);
        check(vkCreateDescriptorSetLayout(device, info, null, handle));
        return handle;
    }

    private long newDescriptors(LongBuffer setLayout, MemoryStack stack) {
        var sizes = VkDescriptorPoolSize.calloc(1, stack)
                .type(VK_DESCRIPTOR_TYPE_STORAGE_BUFFER)
                .descriptorCount(1);
        var poolInfo = VkDescriptorPoolCreateInfo.calloc(stack)
                .sType$Default()
                .maxSets(1)
                .pPoolSizes(sizes);
        LongBuffer handle = stack.mallocLong(1);
        check(vkCreateDescriptorPool(device, poolInfo, null, handle));
        var info = VkDescriptorSetAllocateInfo.calloc(stack)
                .sType$Default()
                .descriptorPool(handle.get(0))
                .pSetLayouts(setLayout);
        check(vkAllocateDescriptorSets(device, info, handle));
        return handle.get(0);
    }

    private void bind(int ints, MemoryStack stack) {
        var range = VkDescriptorBufferInfo.calloc(1, stack).buffer(buffer).range(bytes(ints));
        var write = VkWriteDescriptorSet.calloc(1, stack)
                .sType$Default()
                .dstSet(descriptors)
                .descriptorCount(1)
                .descriptorType(VK_DESCRIPTOR_TYPE_STORAGE_BUFFER)
                .pBufferInfo(range);
        vkUpdateDescriptorSets(device, write, null);
    }

    private long newPipeline(byte[] module, MemoryStack stack) {
        LongBuffer shader = stack.mallocLong(1);
        try (NativeWords code = new NativeWords(module)) {
            var info = VkShaderModuleCreateInfo.calloc(stack).sType$Default().pCode(code.bytes());
            check(vkCreateShaderModule(device, info, null, shader));
        }
        var info = VkComputePipelineCreateInfo.calloc(1, stack).sType$Default().layout(layout);
        info.stage()
                .sType$Default()
                .stage(VK_SHADER_STAGE_COMPUTE_BIT)
                .module(shader.get(0))
                .pName(stack.UTF8("main"));
        LongBuffer pipeline = stack.mallocLong(1);
        int status = vkCreateComputePipelines(device, VK_NULL_HANDLE, info, null, pipeline);
        vkDestroyShaderModule(device, shader.get(0), null);
        if (status != VK_SUCCESS) {
            throw new Rejection("Vulkan", "no pipeline, VkResult " + status);
        }
        return pipeline.get(0);
    }

    private static long bytes(int ints) {
        return (long) ints * Integer.BYTES;
    }

    private static void check(int status) {
        if (status != VK_SUCCESS) {
            throw new IllegalStateException("VkResult " + status);
        }
    }
}
